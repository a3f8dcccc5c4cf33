import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatExpression, solve } from 'turtleboard';
import { expect } from 'vitest';
import { COLLECTIONS } from '../../src/site/collections/all.ts';
import { parseExport } from '../../src/site/storage/transfer.ts';
import { ts } from '../typescript.ts';

/** The collections that the site reads from an export file. */
function loaded(text) {
  const batches = parseExport(Buffer.from(text), COLLECTIONS);
  return Object.fromEntries(batches.map(([{ name }, records]) => [name, records]));
}

function checkExportFile(code) {
  expect(loaded(code)).toEqual(JSON.parse(code).collections);
}

/** A finished game is refused unless its steps are legal and make 24. */
function checkPlay(code) {
  const file = JSON.parse(readFileSync('tests/fixtures/export-v1.json', 'utf8'));
  const collections = { 'make24-games': [{ ...file.collections['make24-games'][0], play: JSON.parse(code) }] };
  expect(loaded(JSON.stringify({ ...file, collections }))).toEqual(collections);
}

function checkExpression(code) {
  expect(JSON.parse(code)).toEqual(solve({ tiles: [75, 3], target: 78 }).expression);
  expect(formatExpression(JSON.parse(code))).toBe('75 + 3');
}

/** Each option is needed for TypeScript to pass this file's first five lines, and to refuse its last two. */
const TYPED_TEST = `import { test } from 'node:test';
import { draw } from 'turtleboard';
import { matchSnapshot } from 'turtleboard/node';
import { petal } from './petal.ts';
test('a petal', () => matchSnapshot(draw(petal), 'petal.png'));
draw((t) => t.forward('far'));
export const untyped = (t) => t.dot();`;

function checkTsconfig(code, folder) {
  folder.write('petal.ts', "import type { Turtle } from 'turtleboard';\nexport const petal = (t: Turtle) => t.dot();");
  const file = folder.write('petal.test.ts', TYPED_TEST);
  const config = join(folder.path, 'tsconfig.json');
  const { options, errors } = ts.parseJsonConfigFileContent(JSON.parse(code), ts.sys, folder.path, {}, config);
  const program = ts.createProgram([file], options);
  expect([...errors, ...program.getOptionsDiagnostics()].map(({ messageText }) => messageText)).toEqual([]);
  const source = program.getSourceFile(file);
  const faults = program.getSemanticDiagnostics(source);
  expect(faults.map(({ start }) => source.getLineAndCharacterOfPosition(start).line + 1)).toEqual([6, 7]);
}

/** By the first key of the block. */
const CHECKS = { format: checkExportFile, puzzle: checkPlay, op: checkExpression, compilerOptions: checkTsconfig };

/** Gives a JSON block of the docs to what reads it. */
export function checkJSON({ code }, folder) {
  const [key] = Object.keys(JSON.parse(code));
  expect(Object.keys(CHECKS), 'Add a check for this block to json-blocks.ts').toContain(key);
  CHECKS[key](code, folder);
}
