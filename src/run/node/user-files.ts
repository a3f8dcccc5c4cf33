// Finds, names and reads the files that a user gave.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { fileError } from '../../file-error.ts';
import { MOST_CODE_BYTES } from '../limits.ts';
import { confine, type Entry, type Folder, isFolder, onDisk, type Program } from './folder.ts';

export const CLUTTER = /^(\.|node_modules$|__MACOSX$)/;

/** The files named, and those at any depth in the folders named whose names fit, each once and in order of name. */
export function findFiles(paths: string[], wanted: RegExp): string[] {
  // Made here, since the first use of a locale slows the start of a command.
  const byName = new Intl.Collator('en', { numeric: true }).compare;
  const seen = new Set<string>();
  const filesAt = (path: string, isNamed: boolean): string[] => {
    try {
      const real = realpathSync(path);
      const found = statSync(real);
      if (seen.has(real) || !(found.isDirectory() || isNamed || (found.isFile() && wanted.test(path)))) return [];
      seen.add(real);
      if (!found.isDirectory()) return [path];
      const names = readdirSync(path).filter((name) => !CLUTTER.test(name));
      return names.sort(byName).flatMap((name) => filesAt(join(path, name), false));
    } catch (error) {
      if (isNamed) throw fileError('read', path, error);
      // What cannot be read is listed too. Whoever opens it says so, and it does not stop the rest.
      return wanted.test(path) || (error as NodeJS.ErrnoException).code === 'EACCES' ? [path] : [];
    }
  };
  return paths.flatMap((path) => filesAt(path, true));
}

/** A file's name from the current folder, or in full if it lies elsewhere. */
export function shortName(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}

/** A file of code, as long as it is not too large. */
export function readCode(name: string, entry: Entry = onDisk(name)): Uint8Array {
  try {
    if (isFolder(entry)) throw new Error('it is a folder, not a file');
    if (entry.size() > MOST_CODE_BYTES) throw new Error('it is larger than the limit of 1 MB');
    return entry.read();
  } catch (error) {
    throw fileError('read', name, error);
  }
}

/** A file on the disk, in the folder where it really lies. It refuses one that cannot be read. */
export function programAt(file: string): Program {
  readCode(file);
  const path = realpathSync(file);
  return { name: basename(path), folder: dirname(path), files: confine(onDisk(dirname(path)) as Folder) };
}
