import { checkTheme } from 'turtleboard';
import { expect, test } from 'vitest';
import { expectRefusal, folderWith } from './folder.ts';

const IMPORT = "import { reef } from 'turtleboard';\n";
const GOOD = `${IMPORT}export default reef;`;
const withToken = (body) =>
  `${IMPORT}const own = { name: 'Own', draw(t) {\n${body}\n} };\nexport default { title: 'Mine', tokens: [own, ...reef.tokens.slice(1)] };`;

test('a good theme exits with 0', () => {
  expect(folderWith({ 'a.ts': GOOD }).run('check-theme a.ts')).toMatchObject({ status: 0, stdout: 'a.ts: ok\n' });
});

test('no file stops the rest, and each fault has its line', () => {
  const { status, stdout } = folderWith({
    'class/1-syntax.ts': 'const a = 1;\nconst = ;',
    'class/2-throws.js': withToken('t.penup();'),
    'class/3-exits.ts': withToken('process.exit(0);'),
    'class/4-loops.ts': withToken('for (;;) t.position();'),
    'class/5-floods.ts': withToken("for (;;) console.log('x'.repeat(1000));"),
    'class/6-waits.ts': 'await new Promise(() => setInterval(() => {}, 100));',
    'class/10-good.ts': `${GOOD}\nconsole.log('hello');\nsetInterval(() => {}, 100);`,
  }).run('check-theme class --json --timeout 4');
  const fault = (token, message) => ({
    ok: false,
    problems: [{ token, code: 'throws', message: expect.stringMatching(message) }],
  });
  expect(JSON.parse(stdout)).toMatchObject([
    fault(null, /1-syntax.ts:2: This line cannot be read.*SyntaxError/s),
    fault('Own', /2-throws.js:3: "Own" cannot be drawn: There is no penup/),
    fault('Own', /3-exits.ts:3: .*nothing called process.*--trust/),
    fault(null, /4-loops.ts:3: Stopped.*after 4 s/),
    fault(null, /5-floods.ts:3: Stopped/),
    fault(null, /6-waits.ts: Stopped/),
    { file: 'class/10-good.ts', ok: true, problems: [] },
  ]);
  expect(status).toBe(1);
});

test('a file that takes all the memory is stopped', () => {
  const folder = folderWith({ 'a.ts': 'const kept = [];\nfor (;;) kept.push(new Uint8Array(1e7).fill(1));' });
  expect(folder.run('check-theme a.ts --timeout 60').stdout).toContain('a.ts:2: Stopped, as it took more than 1024 MB');
});

test('a folder gives its submissions, and not their parts', () => {
  const { stdout } = folderWith({
    'b/theme.ts': "import './shapes';\nconst = ;",
    'b/shapes.ts': '// There is no export default here.\nexport const size = 1;',
    'a.js': GOOD,
    'forgot.ts': 'export const theme = {};',
    'a.test.ts': '',
    'b/theme.spec.js': '',
    'vitest.config.mts': '',
    'notes.txt': '',
    'types.d.ts': '',
    '.git/hook.js': '',
    'b/node_modules/x/index.js': '',
  }).run('check-theme . a.js --json');
  expect(JSON.parse(stdout).map(({ file, problems }) => [file, problems[0]?.code])).toEqual([
    ['a.js', undefined],
    ['b/theme.ts', 'throws'],
    ['forgot.ts', 'incomplete'],
  ]);
});

test("the JSON is checkTheme's, and a person is also told the line", () => {
  const folder = folderWith({
    'a.ts': "export default { title: 'None', tokens: [] };",
    'b.ts': withToken('t.dot(9);'),
  });
  expect(JSON.parse(folder.run('check-theme a.ts --json').stdout)).toEqual([
    { file: 'a.ts', ...checkTheme({ title: 'None', tokens: [] }) },
  ]);
  expect(folder.run('check-theme b.ts').stdout).toContain('error (not-filled) b.ts:2: "Own" leaves 99%');
});

test('the marking sheet is on A4, four good rows to a page', () => {
  const folder = folderWith(Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`${n}.ts`, GOOD])));
  expect(folder.run('check-theme . -o marking.pdf').stdout).toContain('Saved marking.pdf, with the game of seed 42');
  expect(folder.read('marking.pdf', 'latin1').match(/MediaBox \[0 0 595 842\]/g)).toHaveLength(2);
});

test('one run saves several reports', () => {
  const folder = folderWith({ 'a.ts': GOOD, 'b.ts': withToken('t.dot(9);') });
  expect(folder.run('check-theme . -o a.html -o a.csv').stdout).toMatch(/Saved a.html, with .* 42\nSaved a.csv\n$/);
  expect(folder.read('a.html').match(/<figure/g)).toHaveLength(10);
  expect(folder.read('a.csv')).toMatch(/\n"a","ok",.*\r\n"b","error",.*leaves 99%/);
});

test.each([
  ['missing.ts', 'there is no such file'],
  ['empty', 'There is no .ts or .js file in empty'],
  ['a.ts -o marking.png', 'must end in .html, .csv or .pdf'],
  ['a.ts --seed 1', 'Add -o marking.pdf'],
  ['a.ts --timeout soon', '--timeout must be a number'],
])('check-theme %s is refused', (args, cause) => {
  expectRefusal(folderWith({ 'a.ts': GOOD, 'empty/notes.txt': '' }).run(`check-theme ${args}`), cause);
});
