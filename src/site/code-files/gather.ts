import { quote } from '../../error.ts';
import { pathsNeeded } from '../../run/files/imports.ts';
import type { RunFile } from '../../run/job.ts';
import { nearest } from '../../text/nearest.ts';
import { type CodeFile, fileNameOf, isPython, keyOfName, keyOfPath } from './code-file.ts';

/** Where the files that can be imported are from. */
type Origin = 'drafts' | 'link' | 'drop';

const MOST_NAMED = 6;
/** A run stops at its first fault, and advice takes time to work out. */
const MOST_FAULTS = 10;

/** A file, and what each of its imports leads to: a file, or the reason why there is none. */
export interface Gathered<File extends CodeFile> {
  file: File;
  imports: { path: string; file?: File; fault?: string }[];
}

/** `main`, then all that it needs from the files of its language in `all`, which has `main` in it too. */
export function gather<File extends CodeFile>(main: File, all: readonly File[], origin: Origin): Gathered<File>[] {
  const pool = all.filter((file) => isPython(file) === isPython(main));
  const byKey = new Map<string, File[]>();
  for (const file of pool) byKey.set(keyOfName(file.name), [...(byKey.get(keyOfName(file.name)) ?? []), file]);
  const needed = new Set([main]);
  const gathered: Gathered<File>[] = [];
  let faults = 0;
  // A set's loop also visits what is added on the way, so imports of imports are found.
  for (const file of needed) {
    const imports = pathsNeeded(file).flatMap((path): Gathered<File>['imports'][number] | [] => {
      const found = byKey.get(keyOfPath(path)) ?? [];
      if (found.length === 1) {
        needed.add(found[0]);
        return { path, file: found[0] };
      }
      // Only Python knows whether it has such a module of its own.
      if (isPython(main) && found.length === 0) return [];
      if (++faults > MOST_FAULTS) return { path };
      const others = pool.filter((other) => other !== file);
      return { path, fault: found.length > 1 ? ambiguous(found) : missing(path, others, origin) };
    });
    gathered.push({ file, imports });
  }
  return gathered;
}

/** The first import that leads nowhere. */
export function missingPath(gathered: readonly Gathered<CodeFile>[]): string | undefined {
  return gathered.flatMap(({ imports }) => imports).find(({ file }) => !file)?.path;
}

/** The files as the sandbox takes them. They are numbered in order, unless `numberOf` is given. */
export function toRun<File extends CodeFile>(
  gathered: readonly Gathered<File>[],
  numberOf = (file: File): number => gathered.findIndex((other) => other.file === file),
): RunFile[] {
  return gathered.map(({ file, imports }) => ({
    number: numberOf(file),
    name: fileNameOf(file),
    code: file.code,
    imports: imports.map(({ path, file, fault }) => ({ path, number: file && numberOf(file), fault })),
  }));
}

function ambiguous(found: readonly CodeFile[]): string {
  const names = found.slice(0, MOST_NAMED).map(({ name }) => quote(name));
  return `It could mean ${names.join(' or ')}. Rename one, so that they differ in a letter or a digit.`;
}

function missing(path: string, others: readonly CodeFile[], origin: Origin): string {
  if (/\.json$/i.test(path)) return 'Here only code can be imported. Put the data in a .ts file, after export default.';
  const problem = {
    drafts: 'You have no draft of that name.',
    link: 'The link has no such file, and code from a link cannot import your drafts.',
    drop: 'It is not among the files. Drop or pick them all together.',
  }[origin];
  const pathOf = (file: CodeFile): string => `"./${fileNameOf(file)}"`;
  const keys = others.map(({ name }) => keyOfName(name));
  const meant = nearest(keyOfPath(path), keys);
  if (meant) return `${problem} Did you mean ${pathOf(others[keys.indexOf(meant)])}?`;
  if (others.length === 0)
    return origin === 'drafts' ? `${problem} Make one with New, or drop the file here.` : problem;
  const more = others.length > MOST_NAMED ? `, and ${others.length - MOST_NAMED} more` : '';
  return `${problem} You can import ${others.slice(0, MOST_NAMED).map(pathOf).join(', ')}${more}.`;
}
