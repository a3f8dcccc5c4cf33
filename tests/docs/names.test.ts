import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ts } from '../typescript.ts';

const read = (file) => readFileSync(file, 'utf8');
const quotedIn = (text) => [...text.matchAll(/`([\w-]+)`/g)].map(([, name]) => name);

/** Read from the source, since types leave no trace in a module. */
function exportsOf({ types }) {
  const file = types.replace('dist/types', 'src').replace('.d.ts', '.ts');
  return ts
    .createSourceFile(file, read(file), ts.ScriptTarget.Latest)
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text))
    .filter((name) => name !== 'default');
}

test('the docs show every name that the package exports, types included, and no other', () => {
  const entries = Object.values(JSON.parse(read('package.json')).exports).filter(({ types }) => types);
  const shown = quotedIn(read('docs/names.md')).filter((name) => name !== 'turtleboard');
  expect(new Set(shown)).toEqual(new Set(entries.flatMap(exportsOf)));
});

test('the docs explain every error code that the source spells out', () => {
  const codes = readdirSync('src', { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => [...read(join('src', name)).matchAll(/(?:TurtleboardError|failure)\(\s*'([\w-]+)'/g)])
    .map(([, code]) => code);
  const explained = quotedIn(read('docs/limits.md') + read('docs/inside/formats.md'));
  expect(codes).toContain('port-unavailable');
  expect(codes.filter((code) => !explained.includes(code))).toEqual([]);
});
