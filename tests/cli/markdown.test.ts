import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, folderWith } from './folder.ts';

const linksIn = (text) => Array.from(text.matchAll(/ src(?:set)?="\.\/([^"]+)"/g), ([, link]) => link);
const fence = (code, info = 'js turtleboard') => `\`\`\`${info}\n${code}\n\`\`\`\n`;

test('code runs only under --code, and without it keeps the picture that it has', () => {
  const text =
    "```js turtleboard\nimport { size } from './size.ts';\nt.dot(size);\n```\n\n`t.dot(7)` <!-- js turtleboard -->\n";
  const { run, read, write, path } = folderWith({
    'a.md': text,
    'size.ts': 'export const size: number = 30;',
  });
  expect(run('markdown a.md').stderr).toContain('a.md:1: This is code, and was not run. To draw it, add --code.');
  expect(read('a.md')).toBe(text);
  run('markdown a.md --code');
  const drawn = read('a.md');
  expect(linksIn(drawn).map((file) => /r="([\d.]+)"/.exec(read(file))[1])).toEqual(['15', '15', '3.5', '3.5']);
  run('markdown a.md');
  expect([read('a.md'), readdirSync(join(path, 'pictures')).length]).toEqual([drawn, 4]);
  rmSync(join(path, linksIn(drawn)[0]));
  expect(run('markdown a.md --check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('is missing'),
  });
  write({ 'size.ts': '\nexport const size = nope;' });
  expectRefusal(run('markdown a.md --code'), 'a.md:2: size.ts:2: There is nothing called nope');
});

test('--check passes a fence of code only if it has run it', () => {
  const { run } = folderWith({ 'a.md': '```js turtleboard\nt.dot(9);\n```\n' });
  const unchecked = { status: 1, stdout: 'Not checked: 1 picture. The warnings say why.\n' };
  expect(run('markdown a.md --check')).toMatchObject({ ...unchecked, stderr: expect.stringContaining('--code') });
  run('markdown a.md --code');
  expect(run('markdown a.md --check')).toMatchObject(unchecked);
  expect(run('markdown a.md --check --code').status).toBe(0);
});

test('a misspelled import is blamed on its own line of the page, and a fault in a named block on that one', () => {
  const shapes = fence('// shapes.js\nexport const star = (t) => t.foward(9);', 'js');
  const { run } = folderWith({
    'a.md': shapes + fence("\nimport { stra } from './shapes.js';\nstra(t);"),
    'b.md': shapes + fence("import { star } from './shapes.js';\nstar(t);"),
  });
  const result = run('markdown . --code');
  expectRefusal(result, "a.md:7: './shapes.js' has no export called stra. Did you mean star?");
  expectRefusal(result, 'b.md:3: There is no foward()');
});

test("a --drawing's turtle walks only in a fence that is animated", () => {
  const page = fence('drawing: line', 'turtleboard') + fence('drawing: line', 'turtleboard animated');
  const { run, read } = folderWith({ 'line.js': 't.forward(60);', 'a.md': page });
  run('markdown a.md --drawing line.js');
  const images = Array.from(read('a.md').matchAll(/<img src="([^"]+)"/g), ([, link]) => read(link));
  expect(images.map((svg) => svg.includes('@keyframes'))).toEqual([false, true]);
});

test('a fence that never ends is stopped at its loop, and the next is still run', () => {
  const { run } = folderWith({ 'a.md': fence('t.dot();\nwhile (true);'), 'b.md': fence('t.foward(9);') });
  const result = run('markdown . --code --timeout 1');
  expectRefusal(result, 'a.md:3: Stopped, as it was still running after 1 s.');
  expectRefusal(result, 'b.md:2: There is no foward()');
});

test("a fence has Node's modules, packages, JSON and await", () => {
  const code = `import { readFile } from 'node:fs/promises';
import ten from 'ten';
import data from './data.json';
t.dot(ten + data.more + Number(await readFile('size.txt', 'utf8')));`;
  const files = { 'node_modules/ten/index.js': 'module.exports = 10;', 'data.json': '{"more":4}', 'size.txt': '20' };
  const { run, read } = folderWith({ ...files, 'a.md': fence(code) });
  expect(run('markdown a.md --code').stderr).toBe('');
  expect(read(linksIn(read('a.md'))[0])).toContain('r="17"');
});
