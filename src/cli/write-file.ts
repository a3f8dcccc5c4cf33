import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { TurtleboardError } from '../error.ts';
import { fileError } from './file-error.ts';

/** Refuses a place that cannot take a file. Gives the real path, and the mode of a file that is there already. */
export function checkDestination(file: string): { path: string; mode?: number } {
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[\\/]$/.test(file)) throw new Error('it is a folder, not a file');
    if (existing && !existing.isFile()) throw new Error('it is not an ordinary file');
    // A link stays a link: it is the file behind it that is replaced.
    const path = existing ? realpathSync(file) : file;
    const folder = dirname(path);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`there is no folder ${folder}`);
    accessSync(folder, constants.W_OK);
    if (existing) accessSync(path, constants.W_OK);
    return { path, mode: existing?.mode };
  } catch (error) {
    throw fileError('write', file, error);
  }
}

export function checkSheetName(file: string): void {
  if (extname(file).toLowerCase() !== '.pdf') {
    throw new TurtleboardError('bad-argument', `Cannot write "${file}": a marking sheet's name must end in .pdf.`);
  }
  checkDestination(file);
}

/** Writes beside the file and then renames, so that a failure leaves the old file as it was. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const { path, mode } = checkDestination(file);
  const draft = join(dirname(path), `.turtleboard-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    writeFileSync(draft, content, { flag: 'wx' });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw fileError('write', file, error);
  }
}
