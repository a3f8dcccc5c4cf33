import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** A color, then "clear the screen" in its one-character form, then a bell. It is printed as "Red 2J ". */
export const ESCAPES = '\x1b[31mRed\x9b2J\x07';
export const CONTROL = /[^\P{Cc}\n]/u;

export const argsOf = (line) => (typeof line === 'string' ? line.split(' ') : line);

/** A temporary folder that holds `files`, in which the built command runs. */
export function folderWith(files = {}) {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'turtle (é) #')));
  onTestFinished(() => rmSync(path, { recursive: true }));
  function write(contents) {
    for (const [name, content] of Object.entries(contents)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), content);
    }
  }
  write(files);
  return {
    path,
    write,
    /** As `run`, but this process goes on meanwhile. */
    async start(args, env) {
      const options = { cwd: path, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] };
      const child = spawn(process.execPath, [CLI, ...argsOf(args)], options);
      onTestFinished(() => child.kill());
      const [stdout, stderr, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'exit'),
      ]);
      return { status, stdout, stderr };
    },
    run: (args, input = '') =>
      spawnSync(process.execPath, [CLI, ...argsOf(args)], {
        cwd: path,
        input,
        encoding: 'utf8',
        timeout: 100_000,
      }),
    read: (name, encoding = 'utf8') => readFileSync(join(path, name), encoding),
    names: () => readdirSync(path).sort(),
  };
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at |dist[\\/]|node:internal|\?run=/m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}
