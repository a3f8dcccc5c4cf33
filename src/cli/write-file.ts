import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileError } from '../file-error.ts';

/** How many times a locked file is tried, and how many milliseconds apart. */
const [TRIES, PAUSE] = [20, 50];

/** Refuses a place that cannot take a file. Gives the real path, and the mode of a file that is there already. */
export function checkDestination(file: string): { path: string; mode?: number } {
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[\\/]$/.test(file)) throw new Error('it is a folder, not a file');
    if (existing && !existing.isFile()) throw new Error('it is not an ordinary file');
    // A link stays a link: it is the file behind it that is replaced.
    const path = existing ? realpathSync(file) : endOfLinks(file);
    const folder = dirname(path);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`there is no folder ${folder}`);
    accessSync(folder, constants.W_OK);
    if (existing) accessSync(path, constants.W_OK);
    return { path, mode: existing?.mode };
  } catch (error) {
    throw fileError('write', file, error);
  }
}

/** Where a file that does not exist is to be made. Its name may be a link, which `realpath` cannot follow yet. */
function endOfLinks(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  return endOfLinks(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}

/** Writes beside the file and then renames, so that a failure leaves the old file as it was. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const { path, mode } = checkDestination(file);
  const draft = join(dirname(path), `.turtleboard-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    writeFileSync(draft, content, { flag: 'wx' });
    if (mode !== undefined) chmodSync(draft, mode);
    replace(path, draft);
  } catch (error) {
    rmSync(draft, { force: true });
    throw fileError('write', file, error);
  }
}

/** Windows will not replace a file that is open. A virus scanner or a preview soon lets go, and a viewer may not. */
function replace(path: string, draft: string): void {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      renameSync(draft, path);
      return;
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (process.platform !== 'win32' || !['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE);
    }
  }
  throw new Error('Windows will not replace it, most likely as another program has it open. Close it, and try again');
}
