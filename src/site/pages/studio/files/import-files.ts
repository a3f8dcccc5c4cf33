import { listed } from '../../../../text/plural.ts';
import type { CodeFile } from '../../../code-files/code-file.ts';
import { mainFileOf } from '../../../code-files/main-file.ts';
import { readCodeFile } from '../../../code-files/read-code-file.ts';
import { messageOf } from '../../../faults.ts';
import { createDraft, listDrafts } from '../../../storage/drafts.ts';
import type { Draft } from '../../../storage/drafts-collection.ts';
import { renamings, twinsOf, withFreeNames } from './new-drafts.ts';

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
