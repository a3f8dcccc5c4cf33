// Pyodide on the disk: its package, and a snapshot of its memory in the user's cache folder, as it takes seconds to start.

import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { TurtleboardError } from '../../error.ts';

/** The folder of the installed package. */
export function findPyodide(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
  } catch {
    return undefined;
  }
}

export function needPyodide(): string {
  const folder = findPyodide();
  if (folder) return folder;
  const message = 'Python programs need the package pyodide. Install it beside turtleboard: npm install pyodide';
  throw new TurtleboardError('no-pyodide', message);
}

import envPaths from 'env-paths';

const HASH_BYTES = 32;
/** In milliseconds. Another project may use another snapshot, so one is removed only when it is this old. */
const MONTH = 30 * 24 * 3600 * 1000;

const hashOf = (...parts: (Uint8Array | string)[]): Buffer =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();

/** The snapshot for this Pyodide and this script of ours, which holds our Python. Any trouble with the cache costs only time. */
export async function cachedSnapshot(
  version: string,
  script: Uint8Array,
  make: () => Promise<Buffer>,
): Promise<Buffer> {
  const folder = envPaths('turtleboard', { suffix: '' }).cache;
  const name = `python-${version}-${hashOf(script).toString('hex').slice(0, 16)}`;
  const cached = await read(join(folder, name), name).catch(() => undefined);
  if (cached) return cached;
  const snapshot = await make();
  await save(folder, name, snapshot).catch(() => {});
  return snapshot;
}

async function read(path: string, name: string): Promise<Buffer | undefined> {
  const file = await open(path);
  try {
    // What another user could have written would run as Python itself.
    const { uid, mode } = await file.stat();
    if (process.getuid && (uid !== process.getuid() || mode & 0o077)) return undefined;
    const bytes = await file.readFile();
    const snapshot = bytes.subarray(HASH_BYTES);
    return hashOf(name, snapshot).equals(bytes.subarray(0, HASH_BYTES)) ? snapshot : undefined;
  } finally {
    await file.close();
  }
}

/** It is renamed into place whole, so another run sees all of it or none. */
async function save(folder: string, name: string, snapshot: Buffer): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const draft = join(folder, `python-${randomUUID()}`);
  try {
    await writeFile(draft, [hashOf(name, snapshot), snapshot], { mode: 0o600, flag: 'wx' });
    await rename(draft, join(folder, name));
  } finally {
    await rm(draft, { force: true });
  }
  for (const other of (await readdir(folder)).filter((each) => each.startsWith('python-'))) {
    if ((await stat(join(folder, other))).mtimeMs < Date.now() - MONTH) await rm(join(folder, other));
  }
}
