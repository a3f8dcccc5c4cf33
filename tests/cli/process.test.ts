import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { checkWorking, parseMoves, randomGame, resolveGame } from 'turtleboard';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { CLI, expectRefusal, folderWith } from './folder.ts';

const onUnix = test.skipIf(process.platform === 'win32');

test('moves come from a file, standard input or the flag', () => {
  const { run } = folderWith({ 'm.txt': Buffer.from('\ufeffc2\r\nd1', 'utf16le') });
  const results = [run('game m.txt --json'), run('game - --json', 'c2 d1'), run(['game', '--moves=c2 d1', '--json'])];
  for (const { stdout } of results) expect(JSON.parse(stdout)).toEqual(resolveGame(parseMoves('c2 d1')));
});

test('check gives the distance and the points', () => {
  const { status, stdout } = folderWith().run('check - --tiles 75,3,9 --target 706', '75 + 3 = 78\r\n78 x 9 = 702\r\n');
  expect([status, stdout]).toEqual([0, '(75 + 3) × 9 = 702\nLegal, but 4 away from 706: 7 points.\n']);
  expect(JSON.parse(folderWith().run('check 75+3 --tiles 75,3 --target 78 --json').stdout)).toEqual(
    checkWorking({ tiles: [75, 3], target: 78 }, '75+3'),
  );
  expect(folderWith().run('check 8/(3-8/3) --tiles 3,3,8,8 --rules make24').status).toBe(0);
  expect(folderWith().run('check 8+8+3+3 --tiles 3,3,8,8 --rules make24').status).toBe(1);
});

test('check marks the place of a fault', () => {
  const { status, stdout } = folderWith().run('check - --tiles 75,3,9 --target 706', '75 + 3 = 78\n78 x\t11');
  expect([status, ...stdout.split('\n').slice(0, 2)]).toEqual([1, 'Line 2: 78 x 11', '             ^^']);
});

onUnix('a write that fails partway leaves the old file and no other', () => {
  const { path, read, names } = folderWith({ 'a.svg': 'old' });
  const args = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, CLI, 'game', '--seed=1', '-o', 'a.svg'];
  expectRefusal(spawnSync('sh', args, { cwd: path, encoding: 'utf8' }), 'Cannot write a.svg');
  expect([names(), read('a.svg')]).toEqual([['a.svg'], 'old']);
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

test('--version', () => {
  expect(folderWith().run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  ['game --sed 1', 'Did you mean --seed?'],
  ['solve 1 2', 'There is no target.'],
  ['game --seed 1 -o a.png --scale 100', '16,384'],
])('%s ends the process with a refusal', (line, cause) => expectRefusal(folderWith().run(line), cause));

test('the JSON goes to standard output, and a picked seed to standard error', () => {
  const { stdout, stderr } = folderWith().run('game --json');
  expect(JSON.parse(stdout)).toEqual(resolveGame(randomGame(/^Seed (\d+)/.exec(stderr)[1])));
});
