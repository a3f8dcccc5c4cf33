// Files that arrive never take a draft's place, nor a name that an import could take for a draft's.

import { pathsNeeded, withPaths } from '../../../../run/files/imports.ts';
import { type CodeFile, fileNameOf, freeName, keyOfName, keyOfPath } from '../../../code-files/code-file.ts';

/** The files under names that are free. Where a name has to change, their imports of it change too. */
export function withFreeNames<File extends CodeFile>(files: readonly File[], drafts: readonly CodeFile[]): File[] {
  const named: File[] = [];
  for (const file of files) {
    const taken = [...drafts, ...named];
    const isFree = freeName(file.name, taken) === file.name;
    named.push(isFree ? file : { ...file, name: freeName(file.name, [...taken, ...files]) });
  }
  const keys = files.map(({ name }) => keyOfName(name));
  function pathFor(path: string): string | undefined {
    const index = keys.indexOf(keyOfPath(path));
    return named[index] === files[index] ? undefined : `./${fileNameOf(named[index])}`;
  }
  return named.map((file) => ({ ...file, code: withPaths(file, pathFor) }));
}

/** What to tell of the names that `withFreeNames` changed. */
export function renamings(before: readonly CodeFile[], after: readonly CodeFile[]): string[] {
  const told = before.flatMap(({ name }, i) =>
    name === after[i].name ? [] : `The name "${name}" was taken, so the new draft is "${after[i].name}".`,
  );
  const isRewritten = before.some(({ code }, i) => code !== after[i].code);
  return isRewritten ? [...told, 'The imports were changed to match.'] : told;
}

/** For each file that is a draft already, with the same name, code and imported files, that draft. */
export function twinsOf<Kept extends CodeFile>(
  files: readonly CodeFile[],
  drafts: readonly Kept[],
): Map<CodeFile, Kept> {
  const twins = new Map<CodeFile, Kept>();
  for (const file of files) {
    const named = drafts.filter(({ name }) => keyOfName(name) === keyOfName(file.name));
    if (named.length === 1 && named[0].code === file.code) twins.set(file, named[0]);
  }
  const fresh = new Set(files.filter((file) => !twins.has(file)));
  // A set's loop also visits what is added on the way.
  for (const { name } of fresh) {
    for (const file of twins.keys()) {
      if (!pathsNeeded(file).some((path) => keyOfPath(path) === keyOfName(name))) continue;
      twins.delete(file);
      fresh.add(file);
    }
  }
  return twins;
}
