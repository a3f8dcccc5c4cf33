import { compileFunction } from 'node:vm';
import { parse } from 'sucrase/dist/esm/parser/index.js';
import { describe, expect, test } from 'vitest';
import { checkTheme, draw, reef } from '../../src/entries/index.ts';
import { faultOf } from '../../src/run/advice/explain.ts';
import { adviceOnExport } from '../../src/run/advice/missing-export.ts';
import { syntaxFaultOn } from '../../src/run/files/source.ts';
import { nameAddress } from '../../src/run/files/stack.ts';
import { withoutTailCalls } from '../../src/run/js/tail-calls.ts';
import { transformFile } from '../../src/run/js/transform.ts';

const url = 'your-code-0.js';
const program = (body) => `export default (t) => {\n  t.dot(5);\n  ${body}\n};\n`;
const adviceOn = (thrown, text) => faultOf(thrown, [{ url, text, name: 'a.ts' }], []);

/** What is said of an engine's error, given as it prints, on a line. */
function adviceOnWords(words, text, line = 3) {
  const [, name, message] = /^(\w+): (.*)/s.exec(words);
  if (name === 'SyntaxError') return adviceOn(syntaxFaultOn(line, { url, text }, message), text);
  return adviceOn(Object.assign(new (globalThis[name] ?? Error)(message), { stack: `@${url}:${line}:1` }), text);
}

/** What is said of a file that is run here. Each of a theme's tokens is drawn. */
function adviceOnFile(text) {
  try {
    const { code } = transformFile({ url, text }, true);
    const exports = {};
    compileFunction(code, ['exports'], { filename: url })(exports);
    for (const paint of exports.default.tokens?.map((token) => token.draw) ?? [exports.default]) draw(paint);
  } catch (thrown) {
    return adviceOn(thrown, text);
  }
}

// These are the words of Chromium, Firefox and WebKit, in that order, as each gave them.
describe.each([
  [
    'const a = 1; a = 2;',
    'Make it with let',
    [
      'TypeError: Assignment to constant variable.',
      "TypeError: invalid assignment to const 'a'",
      'TypeError: Attempted to assign to readonly property.',
    ],
  ],
  [
    'const f = (t) => t.forward(5); f();',
    'no turtle here to call forward() on',
    [
      "TypeError: Cannot read properties of undefined (reading 'forward')",
      'TypeError: can\'t access property "forward", t is undefined',
      "TypeError: undefined is not an object (evaluating 't.forward')",
    ],
  ],
  [
    'let a; let a;',
    'already something called a.',
    [
      "SyntaxError: Identifier 'a' has already been declared",
      'SyntaxError: redeclaration of let a',
      "SyntaxError: Cannot declare a let variable twice: 'a'.",
    ],
  ],
  [
    'let t = 1;',
    'already something called t.',
    [
      "SyntaxError: Identifier 't' has already been declared",
      'SyntaxError: redeclaration of formal parameter t',
      "SyntaxError: Cannot declare a let variable twice: 't'.",
    ],
  ],
  [
    'let a; function a() {}',
    'already something called a.',
    [
      "SyntaxError: Identifier 'a' has already been declared",
      'SyntaxError: redeclaration of let a',
      "SyntaxError: Cannot declare a function that shadows a let/const/class/function variable 'a'.",
    ],
  ],
  [
    '#comment',
    'starts with //',
    [
      "SyntaxError: Private field '#comment' must be declared in an enclosing class",
      "SyntaxError: private names aren't valid in this context",
      'SyntaxError: Bare private name can only be used as the left-hand side of an `in` expression.',
    ],
  ],
  [
    't.color(#ff0000);',
    "in quotes: '#ff0000'",
    [
      "SyntaxError: Private field '#ff0000' must be declared in an enclosing class",
      "SyntaxError: private names aren't valid in this context",
      'SyntaxError: Bare private name can only be used as the left-hand side of an `in` expression.',
    ],
  ],
  [
    't.dot(“5”);',
    'a sign that JavaScript does not know',
    [
      'SyntaxError: Invalid or unexpected token',
      'SyntaxError: illegal character U+201C',
      "SyntaxError: Invalid character '\\u201c'",
    ],
  ],
  [
    'side = 4;',
    'let side',
    [
      'ReferenceError: side is not defined',
      'ReferenceError: assignment to undeclared variable side',
      "ReferenceError: Can't find variable: side",
    ],
  ],
  [
    't.left(1).banana();',
    'The turtle has no banana()',
    [
      'TypeError: t.left(...).banana is not a function',
      'TypeError: t.left(...).banana is not a function',
      "TypeError: t.left(1).banana is not a function. (In 't.left(1).banana()', 't.left(1).banana' is undefined)",
    ],
  ],
  [
    'eye(t);',
    /^TypeError: eye is not a function$/,
    [
      'TypeError: _shapests.eye.call is not a function',
      'TypeError: _shapests.eye.call is not a function',
      "TypeError: _shapests.eye.call is not a function. (In '_shapests.eye.call(void 0, t)', '_shapests.eye.call' is undefined)",
    ],
  ],
  [
    'const again = () => again();',
    'calls itself',
    [
      'RangeError: Maximum call stack size exceeded',
      'InternalError: too much recursion',
      'RangeError: Maximum call stack size exceeded.',
    ],
  ],
])('%s has the same advice in every engine', (line, advice, wordings) => {
  test.each(wordings)('%s', (words) => {
    const given = adviceOnWords(words, program(line));
    expect(given.message).toMatch(advice);
    expect(given.line).toBe(3);
  });
});

describe("an engine's line is put right", () => {
  const READ_ONLY = 'TypeError: Attempted to assign to readonly property.';

  test('Firefox blames the line after a #comment', () => {
    expect(adviceOnWords("SyntaxError: private names aren't valid in this context", program('#comment'), 4).line).toBe(
      3,
    );
  });

  test.each(['a = 2;', 'a++;', 'a *= 2;', '--a;'])('WebKit blames a line before %s', (change) => {
    expect(adviceOnWords(READ_ONLY, program(`const a = 1;\nlet b = a == 1;\n${change}`), 2).line).toBe(5);
  });

  test('a frozen object is no const in WebKit', () => {
    expect(adviceOnWords(READ_ONLY, program('const a = Object.freeze([1]); a[0] = 2;')).message).toBe(READ_ONLY);
  });

  test('WebKit calls a file by its blob', () => {
    nameAddress('blob:null/f319', url);
    const stack = 'dot@blob:null/7d93:175:965\npaint@blob:null/f319:3:8';
    expect(adviceOn(Object.assign(new Error('Oh'), { stack }), program('')).line).toBe(3);
  });

  test.each([
    ['(t) => t.dot(5)', '(t) =>  it = t.dot(5)'],
    ['() => { return(f()) }', '() => { return it = (f()) }'],
    ['() => { if (a) return; if (b) return\nf(); return }', undefined],
    ["({ return() {}, a: b.return(), c: 'return a' })", undefined],
  ])('%j has no tail call for WebKit to drop', (code, changed = code) => {
    expect(withoutTailCalls(code, parse(code, false, false, false).tokens, 'it')).toBe(changed);
  });
});

describe('advice leads to the fix', () => {
  const theme = (token) => `export default {\n  title: 'T',\n  tokens: [{\n    ${token}\n  }],\n};`;

  test.each([
    ["const sun = {\n  name: 'Sun',\n\nconst moon = {\n};", 4, 'The { of "const sun = {" has no } to close it.'],
    ["const sun = {\nname: 'Sun',\nconst moon = {};", 3, 'Look for a missing },'],
    ['const sun = {\n  draw(t) {\n    t.dot(5);\n  land(t) {\n  },\n};', 4, 'The { of "draw(t) {" has no }'],
    ["function eye(t) {\n  t.write('}');\nfunction ear(t) {\n}", 4, 'The { of "function eye(t) {" has no }'],
    ['const sizes = [\n  1, 2,\nconst a = 1;', 3, 'The [ of "const sizes = [" has no ]'],
    [program('if t.isDown() {}'), 3, 'Look for a missing (,'],
    [program('for (const x in [10, 20]) t.forward(x);'), 3, 'write of: for (const x of …)'],
    [program("for (let c in ['red']) {\nt.left(1);\nt.color(c);\n}"), 3, 'write of: for (let c of …)'],
    [`const eye = (t, r) => t.dot(r);\n${program('for (const r in [9])\neye(t, r);')}`, 4, 'for (const r of …)'],
    [program("for (const x in [10]) t.forward('100');"), 3, 'Leave out the quotes'],
    [theme('draw() {\nif (true) {\nt.dot(5); } }'), 6, 'name it there: draw(t) { … }'],
    [theme('draw: () => t.dot(5)'), 4, 'name it there: draw(t) { … }'],
    [theme('draw(pen) { t.dot(5); }'), 4, 'write pen in place of t'],
    [theme('draw(t) { turtle.dot(5); }'), 4, 'write t in place of turtle'],
    [
      `function eye(r) {\n  t.dot(r);\n}\n${theme('draw(t) { eye(4); }')}`,
      2,
      'as (t, r), and hand it over in each call: eye(t, …)',
    ],
    [`t.dot(5);\n${theme('')}`, 1, "each token's draw(t)"],
    ['export default () => {\n  t.dot(5);\n};', 2, 'export default (t) =>'],
    [program('t.circle(10, extent=90);'), 3, 'no keyword arguments here. Leave out "extent="'],
    [program("t.write('a',\n align = 'left');"), 4, 'Leave out "align="'],
    [program('for (i = 0, j = 0; i < 4; i++) t.dot(i);'), 3, 'let i = …'],
    [program('t.fill(() => { side = 4; });'), 3, 'let side = …'],
    [program('t.goto((10, 20));'), 3, 'write [10, 20] in place of (10, 20)'],
    [program('const red = (255, 0, 0);\nt.color(red);'), 3, 'write [255, 0, 0] in place of (255, 0, 0)'],
    [`const go = (t, to) => t.goto(to);\n${program('go(t, (1, 2));')}`, 4, 'write [1, 2] in'],
    [program('t.forward(7 // 2);\nt.left(9);'), 3, 'Math.floor(a / b)'],
    [program('for (let i = 0; i < n//2; i++) {\n}'), 3, 'Math.floor(a / b)'],
    [program('t.forward(7 // half\nt.left(9);'), 4, 'This line cannot be read'],
    [program('const xs = []; xs.append(3);'), 3, 'list.push(item)'],
    ['from sun import sun, moon', 1, "import { sun, moon } from './sun.ts';"],
    ['from turtleboard import reef', 1, "import { reef } from 'turtleboard';"],
    ['from sun import *', 1, 'an import lists its names'],
    [program('t.extend({ eye(size) { t.dot(size) } }).eye(4);'), 3, 'size is the turtle. Write eye(t, size).'],
    [program('t.teach({ hop(far) { t.forward(far) } }).hop(4);'), 3, 'far is the turtle. Write hop(t, far).'],
    [program('function eye(r, c) {\nt.dot(r * 2, c);\n}\nt.use(eye, 4);'), 4, 'Write eye(t, r, c).'],
    [program('t.use((size) => t.circle(size), 4);'), 3, 'Write (t, size) => ….'],
  ])('%j', (text, line, advice) => {
    expect(adviceOnFile(text)).toMatchObject({ line, message: expect.stringContaining(advice) });
  });

  test.each([
    't.use((pen, y) => pen.goto(Math.max(1, y)), 2);',
    'const unused = (1, 2);\nt.goto(3);',
    'const eye = (size) => t.dot(size); eye({});',
    't.extend({ eye(pen, size) { pen.dot(size) } }).eye({});',
  ])('%j is not taken for a tuple, or for a shape with no turtle', (body) => {
    expect(adviceOnFile(program(body)).message).toMatch(/^(goto|dot)\(\)(?!.*tuple)/);
  });

  test('a list among the tokens is told to be spread, and is not counted', () => {
    const { problems } = checkTheme({ title: 'T', tokens: [reef.tokens[0], reef.tokens.slice(1)] });
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^Token 2 is a list of 3.*three dots/),
    ]);
  });

  test.each([
    [{ title: 'T', token: [] }, 'It has "token". Did you mean tokens?'],
    [{ title: 'T', tokens: [{ name: 'A', Draw() {} }] }, 'It has "Draw". Did you mean draw?'],
  ])('a slip in a key of %j is named', (given, advice) => {
    expect(checkTheme(given).problems.at(-1).message).toContain(advice);
  });
});

describe('code that would be removed with the types', () => {
  test.each([
    ['namespace Shapes { export const size = 5; }', 'inside a namespace, which can hold only types'],
    ['module Shapes.Round { t.dot(9); }', 'inside a module'],
    ['namespace A { namespace B { interface C {} function d() {} } }', 'inside a namespace'],
    ['t.circle(radius: 5);', 'Leave out "radius:"'],
    ["if (t) t.write('Hi', align: 'left');", 'as in { align: … }'],
    ['function square(t)\n t.forward(9);', 'the function square has no body'],
  ])('%s is refused at its line', (body, advice) => {
    expect(adviceOnFile(program(body))).toMatchObject({ line: 3, message: expect.stringContaining(advice) });
  });

  test('the line is that of the code, with semicolons or without', () => {
    expect(adviceOnFile('namespace A {\n  type B = 1\n  const c = 2\n}')).toMatchObject({ code: 'syntax', line: 3 });
  });

  test.each([
    'namespace A { export type B = { c: 1 } | `$\x7b1}px`; export interface D { e(): void } }',
    'declare namespace A.B { const c: 1; namespace D { function e(): void } }',
    'declare function a(): void; declare global { function b(): void }',
    'function a(b: 1): void; function a(b: 2): void; function a(b) {}',
    'const a = (b: 1, c: "d"): 2 => 2; class E { f(g: 1) {} } for (let h: 0 | 1 = 0; h < 0; );',
    'const namespace = { module: 1 }; t.dot(namespace ? namespace.module : 2);',
  ])('%s is only types, and runs', (body) => {
    expect(adviceOnFile(program(body))).toBeUndefined();
  });
});

describe('a name that is not exported', () => {
  function adviceOnImport(imported, path, text = '') {
    const name = /{ (\w+) }/.exec(imported)?.[1] ?? 'default';
    const names = Array.from(text.matchAll(/export (?:const )?(\w+)/g), ([, each]) => each);
    const code = path.startsWith('.') ? text : undefined;
    return adviceOnExport({ name, as: /\w+/.exec(imported)[0] }, { path, names, code }, ['draw', 'reef']);
  }

  test.each([
    ['{ sun }', './sun.ts', '\nconst sun = {};', 'Put export at the start of its line 2'],
    ['{ sun }', './sun', 'function sun() {}', 'Put export at the start of its line 1'],
    ['{ sun }', './sun.ts', 'const sun = {};\nexport default sun;', "import sun from './sun.ts';"],
    ['{ sun }', './sun.ts', 'export default {};', "import sun from './sun.ts';"],
    ['{ sunn }', './sun.ts', 'export const sun = {};', 'Did you mean sun?'],
    ['sun', './sun.ts', 'export const ray = 1;\nexport const sun = {};', "import { sun } from './sun.ts';"],
    ['sun', './sun.ts', 'const sun = {};', 'End that file with export default sun;'],
    ['tb', 'turtleboard', '', "import { draw } from 'turtleboard';"],
    ['{ reef }', 'turtleboard/node', '', "import { reef } from 'turtleboard';"],
  ])('import %s from %j, which is %j', (imported, path, text, advice) => {
    expect(adviceOnImport(imported, path, text)).toContain(advice);
  });

  test.each(['node', 'canvas', 'python'])('each name in turtleboard/%s is found there', async (entry) => {
    for (const name of Object.keys(await import(`../../src/entries/${entry}.ts`))) {
      const home = /^to(PNG|GIF)$/.test(name) ? 'node' : entry;
      expect(adviceOnImport(`{ ${name} }`, 'turtleboard')).toContain(`import { ${name} } from 'turtleboard/${home}';`);
    }
  });
});

test('each caller is named once, and the line at fault is none of them', () => {
  const stack = [2, 2, 4, 2, 4, 9].map((line) => `at ${url}:${line}:1`).join('\n');
  const { callers } = adviceOn(Object.assign(new Error(), { stack }), '');
  expect(callers.map(({ line }) => line)).toEqual([4, 9]);
});
