// Files that arrive never take a draft's place, nor a name that an import could take for a draft's.

import { messageOf } from '../../../../error.ts';
import { pathsNeeded, withPaths } from '../../../../run/files/imports.ts';
import { listed } from '../../../../text/plural.ts';
import { type CodeFile, fileNameOf, freeName, keyOfName, keyOfPath } from '../../../code-files/code-file.ts';
import { mainFileOf } from '../../../code-files/main-file.ts';
import { readCodeFile } from '../../../code-files/read-code-file.ts';
import { createDraft, listDrafts } from '../../../storage/drafts.ts';
import type { Draft } from '../../../storage/drafts-collection.ts';

/** Makes a draft of each file that was picked or dropped. Gives the one to open, and what there is to tell. */
export async function importAsDrafts(picked: readonly File[]): Promise<{ main?: Draft; news: string; fault: string }> {
  const files: CodeFile[] = [];
  const faults: string[] = [];
  for (const file of picked) {
    await readCodeFile(file).then(
      (read) => files.push(read),
      (error) => faults.push(messageOf(error)),
    );
  }
  const drafts = await listDrafts();
  const twins = twinsOf(files, drafts);
  const fresh = files.filter((file) => !twins.has(file));
  const made = await Promise.all(withFreeNames(fresh, drafts).map(({ name, code }) => createDraft(name, code)));
  const main = mainFileOf(files);
  const news = [
    ...(files.length > 1 && made.length > 0 ? [`New drafts: ${namesOf(made)}.`] : []),
    ...renamings(fresh, made),
    ...(twins.size > 0 ? [`You had ${namesOf([...twins.values()])} already, with the same code.`] : []),
  ];
  return { main: twins.get(main) ?? made[fresh.indexOf(main)], news: news.join(' '), fault: faults.join(' ') };
}

function namesOf(drafts: readonly Draft[]): string {
  return listed(drafts.map(({ name }) => `"${name}"`));
}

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
  const messages = before.flatMap(({ name }, i) =>
    name === after[i].name ? [] : `The name "${name}" was taken, so the new draft is "${after[i].name}".`,
  );
  const isRewritten = before.some(({ code }, i) => code !== after[i].code);
  return isRewritten ? [...messages, 'The imports were changed to match.'] : messages;
}

/** For each file that is a draft already, with the same name, code and imported files, that draft. */
export function twinsOf<Stored extends CodeFile>(
  files: readonly CodeFile[],
  drafts: readonly Stored[],
): Map<CodeFile, Stored> {
  const twins = new Map<CodeFile, Stored>();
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
