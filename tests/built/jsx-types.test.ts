import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ts } from '../typescript.ts';

/** What TypeScript says of a project that has our published types, and these files. */
function faultsOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'turtle-types-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('dist/types', join(folder, 'types'), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const options = { strict: true, jsx: ts.JsxEmit.ReactJSX, types: [], module: ts.ModuleKind.Preserve };
  const roots = ['page.tsx', 'types/entries/element.d.ts', 'types/embed/element/turtle-board.d.ts'].map((name) =>
    join(folder, name),
  );
  const program = ts.createProgram(roots.slice(0, 2), options);
  return roots
    .flatMap((root) => program.getSemanticDiagnostics(program.getSourceFile(root)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}

/** As much of the shape of React's types as ours rely on. */
const REACT = {
  'node_modules/@types/react/index.d.ts': `export = React;
    declare namespace React {
      interface HTMLAttributes<T> { id?: string }
      type DetailedHTMLProps<E, T> = E & { ref?: { current: T | null } };
      namespace JSX { interface IntrinsicElements {} }
    }`,
  'node_modules/@types/react/jsx-runtime.d.ts': `import React = require('./');
    export namespace JSX { interface IntrinsicElements extends React.JSX.IntrinsicElements {} }`,
};

test("with React's types, TSX knows the element and its keys", () => {
  const page = `<turtle-board id="a" seed={42} loop={false} palette={{ dark: 'dark' }} drawings={{ dot: (t) => t.dot() }} />;
    <turtle-board traget={3} />;`;
  expect(faultsOf({ ...REACT, 'page.tsx': page })).toEqual([expect.stringContaining("'traget' does not exist")]);
});

test.each([
  ['no React', {}],
  ['a React with no types', { 'node_modules/react/index.js': '' }],
])("with %s, the element's types are sound", (_, files) => {
  expect(faultsOf({ ...files, 'page.tsx': "document.querySelector('turtle-board')?.player?.step(1);" })).toEqual([]);
});
