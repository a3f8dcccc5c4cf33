// Finds, names and reads the files that a user gave.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { fileError } from '../../file-error.ts';
import { MOST_CODE_BYTES } from '../limits.ts';

const CLUTTER = /^(\.|node_modules$|__MACOSX$)/;

/** The files named, and those at any depth in the folders named whose names fit, each once and in order of name. */
export function findFiles(paths: string[], wanted: RegExp, isLeftOut = (_path: string) => false): string[] {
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
      const names = readdirSync(path).filter((name) => !CLUTTER.test(name) && !isLeftOut(join(path, name)));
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
export function readCode(path: string, name = path): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new Error(stats.isDirectory() ? 'it is a folder, not a file' : 'it is not an ordinary file');
    if (stats.size > MOST_CODE_BYTES) throw new Error('it is larger than the limit of 1 MB');
    return readFileSync(path);
  } catch (error) {
    throw fileError('read', name, error);
  }
}
