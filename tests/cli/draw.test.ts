import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { draw, drawGame, randomGame, resolveGame, toSVG } from '../../src/entries/index.ts';
import { CLI, CONTROL, ESCAPES, expectRefusal, folderWith } from './folder.ts';

const LINE = 'export default (t) => t.forward(60);\r\n';
const LINE_SVG = toSVG(draw((t) => t.forward(60), { background: 'paper' }));

test.each([
  ['a.js', `\ufeff${LINE}`],
  ['a.ts', Buffer.from(`\ufeff${LINE}`, 'utf16le')],
  ['a.mjs', `setInterval(() => {}, 1000); ${LINE}`],
])('%s draws in a CommonJS folder', (name, content) => {
  const { run, read } = folderWith({ [name]: content, 'package.json': '{"type":"commonjs"}' });
  expect(run(`draw ${name} -o a.svg`)).toMatchObject({ status: 0, stdout: 'Saved a.svg\n', stderr: '' });
  expect(read('a.svg')).toBe(LINE_SVG);
});

test('a file imports the library, its neighbors, built-ins and packages', () => {
  const { run, read } = folderWith({
    'a.ts': `import { type Turtle, TurtleboardError } from 'turtleboard';
      import { toPNG } from 'turtleboard/node';
      import assert from 'node:assert';
      import { createRequire } from 'node:module';
      import ten from 'ten';
      import data from './data.json';
      import { box } from './shapes.ts';
      import { box as second } from './shapes.js';
      const { box: third } = await import('./shapes');
      assert(box === second && box === third);
      assert.deepEqual(createRequire(import.meta.url)('./data.json'), data);
      await assert.rejects(toPNG(3), TurtleboardError);
      export default (t: Turtle) => t.forward(box.side + ten + data.more);`,
    'shapes.ts': 'export const box: { side: number } = { side: 45 };',
    'data.json': '{"more":5}',
    'node_modules/ten/index.js': 'module.exports = 10;',
  });
  expect(run('draw a.ts -o a.svg').stderr).toBe('');
  expect(read('a.svg')).toBe(LINE_SVG);
});

test("Python's scale of colors is refused at its line, in a file and in a fence", () => {
  const dots = "t.dot(9, 'red');\nt.dot(9, [0.9, 0.4, 0.1]);\nt.dot(3);\n";
  const files = { 'a.js': `export default (t) => {\n${dots}};`, 'a.md': `\`\`\`js turtleboard\n${dots}\`\`\`\n` };
  const { run, names } = folderWith(files);
  expectRefusal(run('draw a.js -o a.svg'), 'a.js:3: dot() takes red, green and blue from 0 to 255');
  expectRefusal(run('markdown a.md --code'), 'a.md:3: dot() takes red, green and blue from 0 to 255');
  expect(names()).toEqual(Object.keys(files));
});

test('without -o it says what the file is and how to save it', () => {
  const { stdout } = folderWith({ 'a.ts': LINE }).run('draw a.ts');
  expect(stdout).toMatch(/a.ts is a turtle program.*\d+ × \d+ pixels.*turtleboard draw a.ts -o a.png/s);
});

test('a theme file draws the game, and its logging stays out of the JSON', () => {
  const { run, read } = folderWith({
    'dots.js': `process.stdout.write('loading ');
      const token = (name) => ({ name, draw(t) { console.log(name); t.dot(50, name); } });
      export default { title: 'Dots', tokens: ['red', 'blue', 'gold', 'teal'].map(token) };`,
  });
  const { stdout, stderr } = run('game --seed 1 --theme dots.js --json -o a.svg');
  expect([JSON.parse(stdout), stderr]).toEqual([resolveGame(randomGame(1)), 'loading red\nblue\ngold\nteal\n']);
  const tokens = ['red', 'blue', 'gold', 'teal'].map((name) => ({ name, draw: (t) => t.dot(50, name) }));
  expect(read('a.svg')).toBe(toSVG(drawGame(randomGame(1), { theme: { title: 'Dots', tokens } })));
});

test.each([
  ['t.forward(;', 'SyntaxError'],
  ['t.use(() => nothing);', 'nothing is not defined'],
])('%s is reported at its own line', (line, cause) => {
  const { run, names } = folderWith({
    'a.ts': "import { shape } from './b';\nexport default shape;",
    'b.ts': `export function shape(t: unknown) {\r\n  t.left(1);\r\n  ${line}\r\n}`,
  });
  const result = run('draw a.ts -o a.svg');
  for (const part of ['error: b.ts:3: ', cause, `3 | ${line}`]) expectRefusal(result, part);
  expect(names()).toEqual(['a.ts', 'b.ts']);
});

test.each([
  ["import './gone.ts';", 'Cannot import "./gone.ts"'],
  ["import 'not-installed';", 'Cannot import "not-installed"'],
  ["export default { title: 'A', tokens: [] };", 'four tokens'],
  ['export default await new Promise(() => {});', 'never comes'],
])('%s at the top of a file is reported at its own line', (line, cause) => {
  const result = folderWith({ 'a.js': `// First.\n${line}\n` }).run('draw a.js');
  for (const part of ['error: a.js:2: ', cause, `2 | ${line}`]) expectRefusal(result, part);
});

test.each([
  ["'oops'", 'the text "oops"'],
  ['null', 'threw null'],
  ['{ side: 7 }', '{ side: 7 }'],
])('throw %s has no line, and is told how to get one', (value, cause) => {
  const result = folderWith({ 'a.js': `export default () => {\n  throw ${value};\n};` }).run('draw a.js');
  for (const part of ['error: a.js: The program threw', cause, 'throw new Error(']) expectRefusal(result, part);
});

test('advice that replaces a refusal is not followed by it', () => {
  const { stderr } = folderWith({ 'a.js': 'export default (t) => { for (const x in [9]) t.forward(x); };' }).run(
    'draw a.js',
  );
  expect(stderr).toContain('for (const x of …)');
  expect(stderr).not.toContain('Leave out the quotes');
});

test.each([
  ["import { sun } from './b.ts'; sun();", 'Put export at the start of its line 1'],
  ["import { eye } from 'b.ts'; eye();", "write './b.ts'"],
  [
    "import { eye } from './b.ts';\nexport default (t) => eye(t);",
    '2 | export const eye = (t) => t.left();\n  called from a.ts:2\n',
  ],
])('a fault between two files leads to the other: %j', (text, cause) => {
  const files = { 'a.ts': text, 'b.ts': 'const sun = 1;\nexport const eye = (t) => t.left();' };
  expectRefusal(folderWith(files).run('draw a.ts'), cause);
});

test('a broken JSON file is reported at its own line', () => {
  const folder = folderWith({ 'a.js': "import './b.json';", 'b.json': '{\n"a": 1\n"b": 2\n}' });
  expectRefusal(folder.run('draw a.js'), 'b.json:3: SyntaxError');
});

test.each([
  ['draw gone.ts', 'no such file'],
  ['draw a.rb', '.py, .ts or .js'],
  ['draw big.js', '1 MB'],
  ['game --theme a.ts', 'exports a program'],
])('%s is refused', (line, cause) => {
  expectRefusal(folderWith({ 'a.rb': '', 'a.ts': LINE, 'big.js': ' '.repeat(2 ** 20 + 1) }).run(line), cause);
});

test('a program that is only calls of t is drawn, as in a fence', () => {
  const { run, read } = folderWith({ 'a.js': 't.forward(60);' });
  expect(run('draw a.js -o a.svg')).toMatchObject({ status: 0, stderr: '' });
  expect(read('a.svg')).toBe(LINE_SVG);
});

test("one's own file reads what is typed", () => {
  const code = "import { readFileSync } from 'node:fs';\nt.forward(Number(readFileSync(0, 'utf8')));";
  const { run, read } = folderWith({ 'a.js': code });
  expect(run('draw a.js -o a.svg', '60').stderr).toBe('');
  expect(read('a.svg')).toBe(LINE_SVG);
});

test.each(['draw a.js', 'markdown a.md --code'])('what is printed under %s has no control codes', (line) => {
  const code = `console.log(${JSON.stringify(ESCAPES)}); process.stderr.write(${JSON.stringify(ESCAPES)}); t.dot(9);`;
  const { stdout, stderr } = folderWith({ 'a.js': code, 'a.md': `\`\`\`js turtleboard\n${code}\n\`\`\`\n` }).run(line);
  for (const printed of [stdout, stderr]) expect(printed).toContain('Red 2J ');
  expect(stdout + stderr).not.toMatch(CONTROL);
});

test("picture draws one's own theme at a move, and one's own program", () => {
  const { run, read } = folderWith({
    'slow.ts': `import { reef } from 'turtleboard';
      export default { title: 'Slow', tokens: [{ name: 'Snail', draw: (t) => t.speed(1).forward(30) }, ...reef.tokens.slice(1)] };`,
    'line.js': LINE,
  });
  const { stderr } = run('picture --seed 42 --step 3 --theme slow.ts -o a.svg');
  expect(stderr).toMatch(/^warning: slow\.ts: "Snail" takes time to draw.*land\(t\)\.\n$/);
  expect(read('a.svg')).toMatch(/<title>Not Connect Four: Slow<\/title><desc>Step 3 of 35 .* d: Snail;/);
  run('picture --drawing line.js -o b.svg');
  expect(read('b.svg')).toBe(LINE_SVG);
});

test('markdown knows a theme and a drawing by the name of its file', () => {
  const { run, read } = folderWith({
    'art/space.ts': "import { reef } from 'turtleboard'; export default { ...reef, title: 'Space' };",
    'line.js': LINE,
    'a.md': '<!-- turtleboard theme=space -->\n<!-- turtleboard drawing=line palette=light -->',
  });
  expect(run('markdown a.md --theme art/space.ts --drawing line.js').stderr).toBe('');
  expect(read('a.md')).toContain('alt="Space. Four tokens');
  expect(read(/<p><img src="([^"]+)"/.exec(read('a.md'))[1]).split('<!--')[0]).toBe(LINE_SVG);
});

test.skipIf(process.platform === 'win32')('a search stops when no one reads it', () => {
  const line = `"${process.execPath}" "${CLI}" games --seeds 1-10000000 | head -1`;
  const { stdout, stderr } = spawnSync(line, { shell: true, encoding: 'utf8' });
  expect(stdout).toMatch(/^1 +\d+ moves/);
  expect(stderr).not.toMatch(/Searched [1-9]/);
});

test('a zip that is given as a theme is refused, with what to do', () => {
  expectRefusal(folderWith({ 'a.zip': '' }).run('game --seed 1 --theme a.zip'), 'Unzip it first');
});
