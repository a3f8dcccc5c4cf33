import { expect, test } from 'vitest';
import { withProgress } from '../../src/cli/terminal.ts';
import { CONTROL, ESCAPES } from '../cli/folder.ts';
import { expectRefusal, folderWith } from './folder.ts';

test.each([
  ['-o a.png --animated', 'A .png file cannot move'],
  ['-o a.pdf --animated', 'A .pdf file cannot move'],
  ['-o a.pdf --no-loop', 'Leave out --no-loop'],
  ['-o a.svg --no-loop', 'Add --animated'],
  ['-o a.gif --palette auto', '--palette for a .gif file'],
  ['--animated', 'Add -o FILE'],
])('%s is refused', async (flags, cause) => {
  const folder = folderWith();
  expectRefusal(await folder.run(`game --seed 1 ${flags}`), cause);
  expect(folder.names()).toEqual([]);
});

test('progress is shown on a terminal only, and cleared', async () => {
  const writtenTo = async (isTTY) => {
    const written = [];
    await withProgress((show) => [0.25, 0.251, 0.5, 1].map(show), { isTTY, write: (text) => written.push(text) });
    return written;
  };
  expect(await writtenTo(true)).toEqual([expect.stringContaining('25%'), expect.stringContaining('50%'), '\r\x1b[K']);
  expect(await writtenTo(false)).toEqual([]);
});

test.each(['game --seed 1 --caption ', 'worksheet --count 1 --title ', 'game --', 'game ', 'markdown '])(
  '%s… prints no escape code that was typed',
  async (line) => {
    const { stdout, stderr } = await folderWith().run(line + ESCAPES);
    expect(stdout + stderr).toContain('Red 2J');
    expect(stdout + stderr).not.toMatch(CONTROL);
  },
);

test('JSON keeps an escape code, spelled out', async () => {
  const { stdout } = await folderWith().run(`worksheet --count 1 --json --seed ${ESCAPES}`);
  expect(JSON.parse(stdout).seed).toBe(ESCAPES);
  expect(stdout).not.toMatch(CONTROL);
});

test.each([
  ['draw a.js a.png', 'Put -o before a file to save'],
  ['check a.js', 'use check-theme'],
])('%s is pointed to what it meant', async (line, advice) => {
  expect(await folderWith().run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});

test('a command that has no -o does not suggest it', async () => {
  const { stderr } = await folderWith().run('site a b');
  expect(stderr).toContain('too many arguments');
  expect(stderr).not.toContain('-o');
});
