import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { drawGame, fixedGames, randomGame, resolveGame, toSVG } from '../../src/entries/index.ts';
import { expectRefusal, folderWith } from './folder.ts';

const onUnix = test.skipIf(process.platform === 'win32');

test.each(['0', '-7', '007', 'Year 9 B'])('the seed %s is passed as typed', async (seed) => {
  const { stdout, stderr } = await folderWith().run(['game', '--seed', seed, '--json']);
  expect([JSON.parse(stdout), stderr]).toEqual([resolveGame(randomGame(seed)), '']);
});

test('a picked seed is shown, apart from the JSON', async () => {
  const { stdout, stderr } = await folderWith().run('game --json');
  expect(JSON.parse(stdout)).toEqual(resolveGame(randomGame(/^Seed (\d+)/.exec(stderr)[1])));
  expect((await folderWith().run('game')).stdout).toMatch(/^Seed \d+/);
});

test('without -o it prints the board', async () => {
  const { stdout } = await folderWith().run('game --fixed one-of-each --caption Friday');
  expect(stdout).toMatch(/^Friday\n/);
  expect(stdout).toContain('1 | 1  .  2  .  3  .  4 |');
});

test('a list of moves may be named like a theme', async () => {
  const { stdout } = await folderWith({ 'a.js': 'c2 d1' }).run('game a.js --json');
  expect(JSON.parse(stdout).moves).toHaveLength(2);
});

test('the SVG is what the library writes', async () => {
  const { run, read } = folderWith();
  const { stdout } = await run('game --fixed win --stop-at-win --caption Hi -o a.SVG --palette auto --scale 2 --json');
  const drawing = drawGame(fixedGames.win, { stopAtWin: true, caption: 'Hi' });
  expect(read('a.SVG')).toBe(toSVG(drawing, { palette: 'auto', scale: 2 }));
  expect(JSON.parse(stdout).moves).toHaveLength(14);
  await run('game --seed 1 -o b.svg');
  expect(read('b.svg')).toBe(toSVG(drawGame(randomGame(1))));
});

test('a PNG has the scale and palette that were asked for', async () => {
  const { run, read } = folderWith();
  await run('game --seed 1 -o a.png --scale 0.2 --palette dark');
  const { width, height, data } = PNG.sync.read(read('a.png', null));
  expect([width, height, ...data.subarray(0, 3)]).toEqual([250, 140, 0x14, 0x1c, 0x26]);
});

test.each([
  ['game --seed 0 --moves a1', '--seed and --moves'],
  ['game --moves h1 -o old.png', 'Move 1'],
  ['game --fixed ful-board', 'Did you mean "full-board"?'],
  ['game --theme reeef', 'Did you mean "reef"?'],
  ['game gone.txt', 'no such file'],
  ['game dir.svg', 'it is a folder'],
  ['game garden.ts -o old.png', 'write --theme garden.ts'],
  ['game --seed 1 game.png', 'write -o game.png'],
  ['game old.png', 'write -o old.png'],
  ['game gone.txt -o a.jpg', 'must end in .svg, .png, .gif or .pdf'],
  ['game -o gone/a.svg', 'there is no folder gone'],
  ['game -o dir.svg', 'it is a folder'],
  ['game -o old.png --palette auto', '"light" or "dark"'],
  ['game -o old.png --scale 0', 'above 0'],
  ['game --seed 1 -o old.png --scale 100', '16,384'],
  ['game --scale 2', 'Add -o'],
  ['game --sed 1', 'Did you mean --seed?'],
  ['gmae', 'Did you mean game?'],
  ['draw', 'missing required argument'],
])('%s is refused, and nothing is written', async (line, cause) => {
  const { run, read, names } = folderWith({ 'old.png': 'old', 'dir.svg/a': '' });
  expectRefusal(await run(line), cause);
  expect([names(), read('old.png')]).toEqual([['dir.svg', 'old.png'], 'old']);
});

onUnix('a replaced file keeps its link and its mode', async () => {
  const { path, run, read } = folderWith({ 'real.svg': 'old' });
  chmodSync(join(path, 'real.svg'), 0o600);
  symlinkSync('real.svg', join(path, 'link.svg'));
  await run('game --seed 1 -o link.svg');
  expect(read('real.svg')).toMatch(/^<svg/);
  expect(lstatSync(join(path, 'link.svg')).isSymbolicLink()).toBe(true);
  expect(statSync(join(path, 'real.svg')).mode & 0o777).toBe(0o600);
});

test.each(['--help', 'game --help', 'help draw'])('%s gives examples', async (line) => {
  const { stdout, status } = await folderWith().run(line);
  expect(stdout).toMatch(/Examples:.*turtleboard /s);
  expect([status, stdout.match(/Examples:/g).length]).toEqual([0, 1]);
});
