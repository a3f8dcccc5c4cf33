// The same code gets the same picture, or the same advice at the same line, wherever it runs.
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { draw, toSVG } from '../../src/entries/index.ts';
import { splitLine } from '../../src/run/files/source.ts';
import { runScriptFile, runSnippet } from '../../src/run/node/run-script.ts';
import { folderWith } from '../cli/folder.ts';
import { openSandbox } from './sandbox.ts';
import { AMPLE_TIME } from './site.ts';

const sandbox = await openSandbox();
afterAll(sandbox.close);

/** Each runs main.ts, beside the other files that it is given by their names. */
const HOSTS = {
  async 'the frame'(codes, seconds) {
    if (seconds) await sandbox.useSandbox(1000 * seconds);
    const { error, ...result } = await sandbox.runAll(codes, !seconds);
    if (seconds) await sandbox.useSandbox(AMPLE_TIME);
    return { ...result, error: error && { ...error, line: error.line && splitLine(error.line).line } };
  },
  async 'a confined child'(codes, seconds) {
    const { path } = folderWith(Object.fromEntries(Object.entries(codes).map(([name, code]) => [`${name}.ts`, code])));
    return runScriptFile(join(path, 'main.ts'), { task: 'picture', isConfined: true, seconds });
  },
  "the child for one's own code"(codes, seconds) {
    const [main, ...others] = Object.entries(codes).map(([name, code]) => ({
      name: `${name}.ts`,
      code,
      path: join(sandbox.folder, `${name}.ts`),
    }));
    return runSnippet(main, { task: 'picture', snippets: [main, ...others], seconds });
  },
};

const program = (body) => `export default (t) => {\n  t.dot(5);\n  ${body}\n};\n`;
const DOT = 'export default (t) => t.dot(9);';

/** The third line of a program, its fault's code, and some of the advice. */
const IN_A_PROGRAM = [
  ['t.forward(10;', 'syntax', 'cannot be read'],
  ["t.color('red);", 'syntax', 'closing quote'],
  ["t.color('red);\n  t.dot(1);\n  t.color('blue');", 'syntax', 'closing quote'],
  ['t.write("Hi);\n  t.dot(1); // a "comment"', 'syntax', 'closing quote'],
  ['t.write(`Hi);\n  t.dot(1);\n  t.write(`Bye`);', 'syntax', 'closing quote'],
  ['let a; let a;', 'syntax', 'already something called a'],
  ['namespace A { export const b = 1; }', 'syntax', 'inside a namespace'],
  ['t.foward(10);', 'no-such-call', 'Did you mean forward()?'],
  ["t.penColor = 'red';", 'bad-program', 'write penColor(…) in place of penColor = …'],
  ['t.banana();', 'no-such-call', 'The turtle has no banana()'],
  ['t.left(1).banana();', 'no-such-call', 'The turtle has no banana()'],
  ['const b = t.clone(); b.banana();', 'no-such-call', 't.extend({ banana })'],
  ['t.begin_fill();', 'no-such-call', 'beginFill()'],
  ['forward(10);', 'unknown-name', 't.forward('],
  ['const size = 1; t.dot(szie);', 'unknown-name', 'Did you mean size?'],
  ['t.color(crimson);', 'unknown-name', "'crimson'"],
  ['t.penColor(white);', 'unknown-name', "put it in quotes: 'white'"],
  ['t.penColor(tan);', 'unknown-name', "put it in quotes: 'tan'"],
  ["t.write('a', { align: left });", 'unknown-name', "put it in quotes: 'left'"],
  ["t.color('redd');", 'bad-color', '"red"?'],
  ["t.use(cloud('gray'));\nfunction cloud(t, paint) { t.dot(9, paint); }", 'bad-program', "t.use(cloud, 'gray')"],
  ["t.use(cloud(t, 'gray'));\nfunction cloud(t, paint) { t.dot(9, paint); }", 'bad-argument', "t.use(cloud, 'gray')"],
  ['t.use(cloud());\nfunction cloud(t) { t.dot(9); }', 'bad-program', 't.use(cloud).'],
  ['((t) => t.dot(9))(4);', 'bad-program', 'There is no turtle here'],
  ['side = 4;', 'unknown-name', 'let side'],
  ['measureText("a");', 'unknown-name', 'import { measureText }'],
  ['def square(t):', 'python-habit', 'function square(t) {'],
  ['for i in range(4):', 'python-habit', 'for (let i = 0; i < 4; i++)'],
  ['if t.isDown():', 'python-habit', 'if (…) {'],
  ['# a comment', 'python-habit', '//'],
  ['#comment', 'python-habit', '//'],
  ['t.dot(4) # a comment', 'python-habit', '//'],
  ["print('a');", 'python-habit', 'console.log'],
  ['t.local({ mirror: True }, () => {});', 'python-habit', 'spelled true'],
  ["t.forward('100');", 'bad-argument', 'Leave out the quotes'],
  ["t.color('ligth blue');", 'bad-color', '"light blue"'],
  ['t.beginFill();\nt.circle(9);', 'fill-left-open', 'endFill()'],
  ['const again = () => t.use(again);\nagain();', 'endless-recursion', 'calls itself'],
  ['for (let i = 0; i < 9; i++) t.polygon(3e6, 1);', 'too-many-segments', '2,000,000'],
  ['const again = () => again(); again();', 'endless-recursion', 'calls itself'],
  ["Promise.reject(new Error('late'));", 'bad-program', 'late'],
];

/** A whole file, the line of its fault, and some of the advice. */
const IN_A_FILE = [
  [`\nimport turtle\n${DOT}`, 2, 'handed to your function'],
  [`\nimport turtle\n\nt = turtle.Turtle()`, 2, 'handed to your function'],
  [`\nfrom turtle import *\n${DOT}`, 2, 'handed to your function'],
  [`\r\nimport { fish } from './fish.ts';\r\nexport default fish;`, 2, 'Cannot import "./fish.ts"'],
  [`\nimport 'not-installed';\n${DOT}`, 2, 'Cannot import "not-installed"'],
  [`\nimport 'shapes.js';\n${DOT}`, 2, 'For a file of your own, write "./shapes.js".'],
  ["import { drwa } from 'turtleboard';\nexport default drwa(() => {});", 1, 'Did you mean draw?'],
  ['import { drwa } from "turtleboard";\nt.use(drwa);', 1, 'Did you mean draw?'],
  ['export default (t) => {\n  t.dot(5);\n', 2, 'bracket is still open'],
  ['export default (t: T): void => {\n t.fill(() => {\n t.dot(1 < 2);\n t.dot(1 2);\n });\n};', 4, 'cannot be read'],
  ["\nexport default { title: 'T', token: [] };", 2, 'It has "token". Did you mean tokens?'],
  [`\nt.forward(10);\n${DOT}`, 2, 'export default (t)'],
  ['\nmodule.exports = () => {};', 2, 'Write import and export default'],
  ['\nexport default 7;', 2, 'default export'],
  ['\nexport default async (t) => {};', 2, 'async'],
  ['t.dot(9);\nt.foward(9);', 2, 'Did you mean forward()?'],
  ['const square = (t) => t.dot(5);', undefined, 'draws nothing, and has no default export'],
];

const IMPORTS_EYE = "import { eye } from './shapes.ts';\nexport default (t) => eye(t);";

/** The file that `IMPORTS_EYE` imports, the file and line that are blamed, and some of the advice. */
const BETWEEN_FILES = [
  ['\n\nexport const eye = (t) => t.dot(5;', 'shapes', 3, 'cannot be read'],
  ['\n\nlet eye; let eye;', 'shapes', 3, 'already something called eye'],
  ['\n\nexport const eye = (t) => t.dto(5);', 'shapes', 3, 'Did you mean dot()?'],
  ["\n\nimport {\nx } from './mian.ts';\nx();", 'shapes', 4, 'Cannot import "./mian.ts"'],
  ['export const a = 1,\n  b = 2,\n  eye = (t) => t.dto(5);', 'shapes', 3, 'Did you mean dot()?'],
  ['export const eyes = 1;', 'main', 1, "'./shapes.ts' has no export called eye. Did you mean eyes?"],
  ['\nconst eye = 1;', 'main', 1, 'Put export at the start of its line 2'],
  ['export const eye = 1;', 'main', 2, 'TypeError: eye is not a function'],
  ["import main from './main.ts';\nexport const eye = main;", 'shapes', 2, 'import each other in a circle'],
];

/** Code that never ends, and the line of the loop that is named. */
const ENDLESS = [
  ['t.dot();\nwhile (true) {\n  for (let i = 0; i < 9; i++) t.left(0);\n}', 2],
  ['for (const _ of [1]) t.dot();\nconst text = `while (;`;\nfor (;;) try {} catch {}', 3],
  ['do {\n  t.left(0);\n} while (1);', 3],
  ['const f = (n) => n && f(n - 1) + f(n - 1);\nf(99);', undefined],
];

describe.each(Object.entries(HOSTS))('in %s', (_, run) => {
  test.each([
    DOT,
    't.dot(9);',
    'await new Promise((resolve) => setTimeout(resolve));\nconst draw = 9;\nt.dot(draw);',
    't.dot(reef.tokens.length + 5);',
    `import { Turtle } from 'turtleboard';\nexport type { Turtle };\n${DOT}`,
    `import { Turtle } from 'turtleboard';\nexport default (t: Turtle) => t.dot(structuredClone([9])[0]);`,
  ])('%j draws a dot', async (main) => {
    const { drawing, error } = await run({ main });
    expect(error).toBeUndefined();
    expect(toSVG(drawing)).toBe(toSVG(draw((t) => t.dot(9), { background: 'paper' })));
  });

  test('each kind of import and export works', async () => {
    const { drawing, error } = await run({
      main: "import nine, * as all from './index.js';\nconst { one } = await import('./sizes');\nt.dot(nine * one * all.sizes.one * all.eye);",
      index:
        "export * from './eye.ts';\nexport * as sizes from './sizes.ts';\nexport { nine as default } from './sizes.ts';",
      eye: 'export let eye = 0;\neye++;',
      sizes: 'export const [one, nine] = [1, 9];',
    });
    expect([error, drawing?.nodes[0].radius]).toEqual([undefined, 4.5]);
  });

  test.each([
    'import { reef } from "turtleboard";\nt.dot(reef.tokens.length + 5);',
    'import{nine}from"./sizes.ts"\nt.dot(nine)',
    `import { one } from './sizes.ts';\nimport { nine } from "./sizes.ts";\nt.dot(one * nine);`,
    'import "./sizes.ts";\nexport * from "./sizes.ts";\nexport { default } from "./dot.ts";',
    `export { default } from "./amy's.ts";`,
    "export { default } from './amy\\'s.ts';",
    `import { nine } from "./sizes.ts";\nt.dot("require('./sizes.ts')".length - 21 + nine);`,
  ])('the quotes of %j make no difference', async (main) => {
    const { drawing, error } = await run({ main, sizes: 'export const [one, nine] = [1, 9];', dot: DOT, "amy's": DOT });
    expect([error, drawing?.nodes[0].radius]).toEqual([undefined, 4.5]);
  });

  test.each([
    'export const a = 4, b = 5;',
    'export const f = (x, y) => x + y,\n  a: number = f(1, 3),\n  m: Map<number, number> = new Map([[1, 5]]),\n  b = m.get(1);',
    'export const { a, c = [1, 2] } = { a: 4 }, [b] = [5];',
    'const both = { a: 4, rest: [5] }\nexport const { a, rest } = both\nexport const [b] = rest',
    'export let a, b;\na = 4;\nb = 5;',
    'export let a: number\ntype Size = number\nexport let b: Size = 4, c;\nexport function begin() { a = 4; b++; }',
  ])('%j exports each name', async (sizes) => {
    const main =
      "import { a, b } from './sizes.ts';\nimport * as all from './sizes.ts';\nall.begin?.();\nt.dot(a + b);";
    const { drawing, error } = await run({ main, sizes });
    expect([error, drawing?.nodes[0].radius]).toEqual([undefined, 4.5]);
  });

  test.each(IN_A_PROGRAM)('%s is explained', async (line, code, advice) => {
    const { error } = await run({ main: program(line) });
    expect(error).toMatchObject({ code, line: 3, message: expect.stringContaining(advice) });
  });

  test.each(IN_A_FILE)('%j is explained', async (main, line, advice) => {
    const { error } = await run({ main });
    expect([error.line, error.message]).toEqual([line, expect.stringContaining(advice)]);
  });

  test.each(BETWEEN_FILES)('importing %j is blamed on its file and line', async (shapes, file, line, advice) => {
    expect((await run({ main: IMPORTS_EYE, shapes })).error).toMatchObject({
      file: expect.stringContaining(`${file}.ts`),
      line,
      message: expect.stringContaining(advice),
    });
  });

  test.each(ENDLESS)('%j is stopped, and its loop is named', async (main, line) => {
    const { error } = await run({ main }, 1);
    expect([error.code, error.line]).toEqual(['timed-out', line]);
  });
});
