// All that confined code can learn of the disk, and all that it can leave there.
import { type Dirent, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { Question } from '../job.ts';
import { MOST_FILE_MEGABYTES } from '../limits.ts';

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** Where a path from a folder really leads, if that is inside it. The file need not exist, but a link to it must work. */
export function placeIn(folder: string, path: string): string | undefined {
  const whole = join(folder, path);
  try {
    const exists = lstatSync(whole, { throwIfNoEntry: false });
    const parent = exists || !isInside(folder, whole) ? undefined : placeIn(folder, dirname(relative(folder, whole)));
    const real = exists ? realpathSync(whole) : parent && join(parent, basename(whole));
    return real && isInside(folder, real) ? real : undefined;
  } catch {
    return undefined;
  }
}

/** Answers a question about a folder, whose path has no link in it. Of anything that it may not see, it says nothing. */
export function answerAbout(folder: string, { kind, path }: Question & { path: string }): unknown {
  const real = placeIn(folder, String(path));
  if (!real) return undefined;
  const nameOf = (entry: Dirent): string | [] => {
    const target = entry.isSymbolicLink() ? placeIn(folder, join(path, entry.name)) : undefined;
    const found = target ? statSync(target) : entry;
    return found.isDirectory() ? `${entry.name}/` : found.isFile() ? entry.name : [];
  };
  try {
    if (kind === 'list') return readdirSync(real, { withFileTypes: true }).flatMap(nameOf);
    const stats = statSync(real);
    if (kind === 'size') return stats.size;
    return stats.isFile() && stats.size <= MOST_FILE_MEGABYTES * 2 ** 20 ? readFileSync(real) : undefined;
  } catch {
    return undefined;
  }
}
