import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileError } from '../../file-error.ts';

const CLUTTER = /^(\.|node_modules$|__MACOSX$)/;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The files named, and those at any depth in the folders named whose names fit, each once and in order of name. */
export function findFiles(paths: string[], wanted: RegExp, isLeftOut = (_path: string) => false): string[] {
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
      // What cannot be read gets a row that says so, and does not stop the rest.
      return wanted.test(path) || (error as NodeJS.ErrnoException).code === 'EACCES' ? [path] : [];
    }
  };
  return paths.flatMap((path) => filesAt(path, true));
}
