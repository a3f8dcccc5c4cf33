import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { drawGame, fixedGames, parseMoves, randomGame, resolveGame, toSVG } from '../../src/entries/index.ts';
import { CLI, expectRefusal, folderWith } from './folder.ts';

const onUnix = test.skipIf(process.platform === 'win32');

test.each(['0', '-7', '007', 'Year 9 B'])('the seed %s is passed as typed', (seed) => {
  const { stdout, stderr } = folderWith().run(['game', '--seed', seed, '--json']);
  expect([JSON.parse(stdout), stderr]).toEqual([resolveGame(randomGame(seed)), '']);
});

test('a picked seed is shown, apart from the JSON', () => {
  const { stdout, stderr } = folderWith().run('game --json');
  expect(JSON.parse(stdout)).toEqual(resolveGame(randomGame(/^Seed (\d+)/.exec(stderr)[1])));
  expect(folderWith().run('game').stdout).toMatch(/^Seed \d+/);
});

test('moves come from a file, standard input or the flag', () => {
  const { run } = folderWith({ 'm.txt': Buffer.from('\ufeffc2\r\nd1', 'utf16le') });
  const results = [run('game m.txt --json'), run('game - --json', 'c2 d1'), run(['game', '--moves=c2 d1', '--json'])];
  for (const { stdout } of results) expect(JSON.parse(stdout)).toEqual(resolveGame(parseMoves('c2 d1')));
});

test('without -o it prints the board', () => {
  const { stdout } = folderWith().run('game --fixed one-of-each --caption Friday');
  expect(stdout).toMatch(/^Friday\n/);
  expect(stdout).toContain('1 | 1  .  2  .  3  .  4 |');
});

test('the SVG is what the library writes', () => {
  const { run, read } = folderWith();
  const { stdout } = run('game --fixed win --stop-at-win --caption Hi -o a.SVG --palette auto --scale 2 --json');
  const drawing = drawGame(fixedGames.win, { stopAtWin: true, caption: 'Hi' });
  expect(read('a.SVG')).toBe(toSVG(drawing, { palette: 'auto', scale: 2 }));
  expect(JSON.parse(stdout).moves).toHaveLength(14);
  run('game --seed 1 -o b.svg');
  expect(read('b.svg')).toBe(toSVG(drawGame(randomGame(1))));
});

test('a PNG has the scale and palette that were asked for', () => {
  const { run, read } = folderWith();
  run('game --seed 1 -o a.png --scale 0.2 --palette dark');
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
])('%s is refused, and nothing is written', (line, cause) => {
  const { run, read, names } = folderWith({ 'old.png': 'old', 'dir.svg/a': '' });
  expectRefusal(run(line), cause);
  expect([names(), read('old.png')]).toEqual([['dir.svg', 'old.png'], 'old']);
});

onUnix('a write that fails partway leaves the old file and no other', () => {
  const { path, read, names } = folderWith({ 'a.svg': 'old' });
  const args = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, CLI, 'game', '--seed=1', '-o', 'a.svg'];
  expectRefusal(spawnSync('sh', args, { cwd: path, encoding: 'utf8' }), 'Cannot write a.svg');
  expect([names(), read('a.svg')]).toEqual([['a.svg'], 'old']);
});

onUnix('a replaced file keeps its link and its mode', () => {
  const { path, run, read } = folderWith({ 'real.svg': 'old' });
  chmodSync(join(path, 'real.svg'), 0o600);
  symlinkSync('real.svg', join(path, 'link.svg'));
  run('game --seed 1 -o link.svg');
  expect(read('real.svg')).toMatch(/^<svg/);
  expect(lstatSync(join(path, 'link.svg')).isSymbolicLink()).toBe(true);
  expect(statSync(join(path, 'real.svg')).mode & 0o777).toBe(0o600);
});

test('input stops at 1 MB, without waiting for its end', async () => {
  const { run } = folderWith({ fits: ' '.repeat(2 ** 20), over: ' '.repeat(2 ** 20 + 1) });
  expect(run('game fits').status).toBe(0);
  expectRefusal(run('game over'), '1 MB');
  const child = spawn(process.execPath, [CLI, 'game', '-']);
  child.stdin.on('error', () => {}).write(' '.repeat(2 ** 21));
  expect((await once(child, 'exit'))[0]).toBe(2);
});

test('a closed pipe is no crash', async () => {
  const child = spawn(process.execPath, [CLI, 'game']);
  child.stdout.destroy();
  const [complaints, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([complaints.join(''), status]).toEqual(['', 0]);
});

test.each(['--help', 'game --help', 'help draw'])('%s gives examples and the warning', (line) => {
  const { stdout, status } = folderWith().run(line);
  expect(stdout).toMatch(/Examples:.*turtleboard .*runs with your permissions/s);
  expect([status, stdout.match(/Examples:/g).length]).toEqual([0, 1]);
});

test('--version', () => {
  expect(folderWith().run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});
