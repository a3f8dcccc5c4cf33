// Tells programs from the files that serve them. Code is read and not run, so a broken program's parts are still known.
import { dirname, join, posix, resolve } from 'node:path';
import { getOrCompute } from '../drawing/get-or-compute.ts';
import { TurtleboardError } from '../error.ts';
import { hasDefaultExport, pathsMentioned } from '../run/files/imports.ts';
import { guessesAt, isPython, isScript } from '../run/files/names.ts';
import { LOADED_MODULES, modulesIn } from '../run/files/python-source.ts';
import { type Entry, entryAt, type Folder, lazyFolder, type Program } from '../run/node/folder.ts';
import { programAt, readCode } from '../run/node/user-files.ts';
import { decodeText } from '../text/decode.ts';
import type { Item } from './students.ts';

/** What is known of a file of code without running it. */
interface Source {
  item: Item;
  program: Program;
  imports: Set<Item>;
  /** It says that it is a program in its own right. */
  isMain: boolean;
  plays: boolean;
}

const MAIN_GUARD = /^if\W+__name__\s*==\s*['"]__main__/m;
const PLAY_GAME = /^[^#\n]*\bplay_game[ \t]*\(/m;

/** A file that cannot be read gets its `fault` instead. `mentioned` are the files whose paths a program has in quotes. */
export function readSources(
  wanted: Item[],
  files: Item[],
  shared: Map<string, Entry>,
): { sources: Map<Item, Source>; mentioned: Set<Item> } {
  const items = new Map<unknown, Item>(
    files.flatMap((item) => [item.entry.real ?? item.entry, resolve(item.file)].map((key) => [key, item] as const)),
  );
  const [sources, mentioned, folders] = [new Map<Item, Source>(), new Set<Item>(), new Map<Folder, Folder>()];
  for (const item of wanted) {
    const { file, name, entry, beside } = item;
    try {
      const code = decodeText(readCode(name, entry));
      // A link is run in the folder that it leads to.
      const isHere = beside && (!entry.real || dirname(entry.real) === beside.real);
      const own = isHere ? { name, folder: beside.real ?? resolve(dirname(file)), files: beside } : programAt(file);
      const withShared = () => lazyFolder(own.files.real, () => [...own.files.list(), ...shared]);
      const program = { ...own, files: getOrCompute(folders, own.files, withShared) };
      const itemAt = (path: string) => {
        const found = entryAt(program.files, path);
        return items.get(found ? (found.real ?? found) : join(program.folder, path)) ?? [];
      };
      for (const [, path] of code.matchAll(/['"`](?:\.\/)?([^'"`\n]{1,200}\.\w+)['"`]/g)) {
        for (const each of [itemAt(path)].flat()) mentioned.add(each);
      }
      const isMain = isPython(name) ? MAIN_GUARD.test(code) : hasDefaultExport({ code });
      const imports = new Set(pathsImported(program, code).flatMap(itemAt));
      sources.set(item, { item, program, imports, isMain, plays: isPython(name) ? PLAY_GAME.test(code) : isMain });
    } catch (error) {
      if (!(error instanceof TurtleboardError)) throw error;
      item.fault = error;
    }
  }
  return { sources, mentioned };
}

/** Of two files that import each other, only one that says it is the main one makes the other its part. */
export function importedParts(sources: Map<Item, Source>): Set<Item> {
  const isPartOf = (user: Source, part?: Source) =>
    part && !part.isMain && (user.isMain || !part.imports.has(user.item));
  return new Set(
    [...sources.values()].flatMap((user) => [...user.imports].filter((item) => isPartOf(user, sources.get(item)))),
  );
}

/** Of one student's files. Beside a solution that plays a game, those that play none are sketches. */
export function submissionsAmong(own: Source[], imported: Set<Item>, isSolution: boolean): Set<Item> {
  const mains = own.filter(({ item }) => !imported.has(item));
  const engines = own.filter(({ item, plays }) => plays && imported.has(item));
  const players = mains.filter(({ plays, imports }) => plays || engines.some(({ item }) => imports.has(item)));
  return new Set((isSolution && players.length > 0 ? players : mains).map(({ item }) => item));
}

/** Each path from its folder that a program's imports, and theirs, could mean. */
export function pathsImported({ name, files }: Program, code = codeAt(files, name)): string[] {
  const paths = new Set([name]);
  for (const path of paths) {
    const text = path === name ? code : codeAt(files, path);
    for (const imported of (isPython(name) ? pythonImports : scriptImports)(path, text)) paths.add(imported);
  }
  return [...paths].slice(1);
}

function scriptImports(file: string, code: string): string[] {
  return pathsMentioned(code).flatMap((path) => guessesAt(posix.join(file, '..', path)).filter(isScript));
}

function pythonImports(file: string, code: string): string[] {
  // A student's own turtle.py or random.py is a program that was badly named, and is not what others import.
  const modules = modulesIn(code).filter((module) => !LOADED_MODULES.has(module.split('.')[0]));
  return modules.flatMap((module) => {
    const dots = module.search(/[^.]|$/);
    const start = dots > 0 ? posix.join(file, '../'.repeat(dots)) : '';
    const names = module.split('.').filter(Boolean);
    const paths = names.map((_, i) => posix.join(start, ...names.slice(0, i + 1)));
    return paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
  });
}

/** A file that cannot be read counts as empty here. The run that needs it says why. */
function codeAt(files: Folder, path: string): string {
  const entry = entryAt(files, path);
  try {
    return entry ? decodeText(readCode(path, entry)) : '';
  } catch {
    return '';
  }
}
