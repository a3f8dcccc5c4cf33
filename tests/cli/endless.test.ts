import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomGame, resolveGame } from 'turtleboard';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, expectRefusal, folderWith } from './folder.ts';

const DOT = 'export default (t) => t.dot(9);';

test.each([
  ['draw a.js -o a.svg', 'export default () => process.exit();'],
  ['game --seed 1 --theme a.js -o a.svg', "import { exit } from 'node:process'; exit(0);"],
  ['markdown a.md --drawing a.js', 'await new Promise(() => setTimeout(() => process.exit(0)));'],
])('%s refuses %s', (line, code) => {
  const { run, names } = folderWith({ 'a.js': `// First.\n${code}`, 'a.md': '' });
  expectRefusal(run(line), 'a.js:2: process.exit() ends the program before its picture is made.');
  expect(names()).toEqual(['a.js', 'a.md']);
});

test.each([
  ['draw a.js', 'for (;;);'],
  ['game --theme a.js', 'await new Promise(() => setInterval(() => {}, 10));'],
  ['games --seeds 1-2 --theme a.js', 'for (;;);'],
  ['picture --drawing a.js', 'for (;;);'],
  ['draw a.js', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);'],
])('%s --timeout stops %s', (line, code) => {
  const { run, names } = folderWith({ 'a.js': code });
  expectRefusal(run(`${line} --timeout 0.1 -o a.svg`), 'Stopped, as it was still running after 0.1 s.');
  expect(names()).toEqual(['a.js']);
});

test('within its --timeout, a command reads, prints and refuses as it does without', () => {
  const { run } = folderWith({ 'a.js': "export { reef as default } from 'turtleboard'; console.log('loaded');" });
  const { moves } = resolveGame(randomGame(1));
  const { status, stdout, stderr } = run('game - --theme a.js --json --timeout 60', JSON.stringify(moves));
  expect([status, JSON.parse(stdout), stderr]).toEqual([0, resolveGame(moves), 'loaded\n']);
  expect(run('draw b.js --timeout 60')).toMatchObject({
    status: 2,
    stderr: 'error: Cannot read b.js: there is no such file.\n',
  });
});

function start(files, args) {
  const folder = folderWith(files);
  const child = spawn(process.execPath, args, { cwd: folder.path });
  const closed = once(child, 'close');
  onTestFinished(() => child.kill() && closed);
  let stderr = '';
  child.stdout.resume();
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  return { ...folder, child, closed, stderr: () => stderr };
}

test('with no --timeout, a long run is told of once, with its line, and still finishes', async () => {
  const files = {
    'a.js': `import { existsSync } from 'node:fs';
      while (!existsSync('enough'));\n${DOT}`,
    // The command's clock runs 10 times as fast.
    'clock.cjs': 'const now = performance.now.bind(performance); performance.now = () => 10 * now();',
  };
  const { path, closed, stderr, read } = start(files, ['--require', './clock.cjs', CLI, 'draw', 'a.js', '-o', 'a.svg']);
  await expect.poll(stderr).toContain('\n');
  writeFileSync(join(path, 'enough'), '');
  expect(await closed).toEqual([0, null]);
  expect(stderr()).toMatch(/^warning: a\.js:2: This file is still running after 10 s\. .*Ctrl\+C.*\n$/);
  expect(read('a.svg')).toContain('<svg');
});

test.skipIf(process.platform === 'win32')('a command that is ended takes its timed file with it', async () => {
  const files = { 'a.js': "console.error('looping'); for (;;);" };
  const { child, closed, stderr } = start(files, [CLI, 'draw', 'a.js', '--timeout', '200']);
  await expect.poll(stderr).toBe('looping\n');
  child.kill();
  // Its pipes close only when the file's process has gone too.
  expect(await closed).toEqual([143, null]);
});
