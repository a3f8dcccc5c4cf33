// All that confined code can learn of the disk, and all that it can leave there.
import { type Dirent, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { Question } from '../job.ts';
import { MOST_FILE_MEGABYTES } from '../limits.ts';

/** On the disk or in a zip. Each of its calls throws if it cannot be read. */
export type Entry = File | Folder;

export interface File {
  /** Its path on the disk, with no link in it. */
  real?: string;
  size(): number;
  read(): Uint8Array;
}

export interface Folder {
  /** Only if it is on the disk. */
  real?: string;
  list(): ReadonlyMap<string, Entry>;
}

/** A file of code, and the `files` that it has beside it. `folder` says where they lie, and may lead through a zip. */
export interface Program {
  name: string;
  folder: string;
  files: Folder;
}

export const isFolder = (entry?: Entry): entry is Folder => entry !== undefined && 'list' in entry;

/** A folder that is listed when it is first used. */
export function lazyFolder(real: string | undefined, entries: () => Iterable<readonly [string, Entry]>): Folder {
  let listed: Map<string, Entry> | undefined;
  return { real, list: () => (listed ??= new Map(entries())) };
}

/** It follows links. `listed` spares a large folder a look at each of its files. */
export function onDisk(path: string, listed?: Dirent): Entry {
  try {
    const isKnown = listed?.isFile() || listed?.isDirectory();
    const real = isKnown ? path : realpathSync(path);
    const kind = isKnown && listed ? listed : statSync(real);
    const checked = (): string => {
      if (realpathSync(real) !== real) throw new Error('a link has taken its place');
      return real;
    };
    if (kind.isFile()) return { real, size: () => statSync(checked()).size, read: () => readFileSync(checked()) };
    if (!kind.isDirectory()) throw new Error('it is not an ordinary file');
    return lazyFolder(real, () =>
      readdirSync(checked(), { withFileTypes: true }).map((each) => [each.name, onDisk(join(real, each.name), each)]),
    );
  } catch (error) {
    const fail = (): never => {
      throw error;
    };
    return { size: fail, read: fail };
  }
}

/** A folder without the links that lead out of it. */
export function confine(folder: Folder, top = folder.real): Folder {
  if (top === undefined) return folder;
  return lazyFolder(folder.real, () =>
    [...folder.list()]
      .filter(([, { real }]) => real !== undefined && isInside(top, real))
      .map(([name, entry]) => [name, isFolder(entry) ? confine(entry, top) : entry]),
  );
}

/** No folder lists .., so no path leads out of it. */
export function entryAt(folder: Folder, path: string): Entry | undefined {
  const step = (entry: Entry | undefined, name: string) => (isFolder(entry) ? entry.list().get(name) : undefined);
  try {
    return path.split('/').filter(Boolean).reduce(step, folder);
  } catch {
    return undefined;
  }
}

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

/** Of anything that confined code may not see, it says nothing. */
export function answerAbout(folder: Folder, { kind, path }: Question & { path: string }): unknown {
  const entry = entryAt(folder, String(path));
  try {
    if (isFolder(entry)) {
      return kind === 'list'
        ? [...entry.list()].map(([name, each]) => (isFolder(each) ? `${name}/` : name))
        : undefined;
    }
    if (kind === 'size') return entry?.size();
    return kind === 'read' && entry && entry.size() <= MOST_FILE_MEGABYTES * 2 ** 20 ? entry.read() : undefined;
  } catch {
    return undefined;
  }
}
