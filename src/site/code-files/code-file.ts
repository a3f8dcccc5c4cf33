/** A file of code in the browser: a draft, an example, or one that was dropped or came in a link. */
export interface CodeFile {
  name: string;
  code: string;
}

export const LONGEST_NAME = 80;
export const CODE_ENDING = /\.(m?[jt]s|pyw?)$/i;

/** The name's ending is all that tells the language, so drafts and links need no field for it. */
export function isPython({ name }: Pick<CodeFile, 'name'>): boolean {
  return /\.pyw?$/i.test(name);
}

/** The ending that stays in a draft's name. */
export function endingInName(name: string): string {
  return isPython({ name }) ? '.py' : '';
}

function wordsOf(name: string): string[] {
  const bare = name.trim().replace(CODE_ENDING, '').normalize().toLowerCase();
  return bare.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['drawing'];
}

/** `night-sky.ts` for "Night Sky", and `Night_Sky.py` for "Night Sky.py". */
export function fileNameOf({ name }: Pick<CodeFile, 'name'>): string {
  if (!isPython({ name })) return `${wordsOf(name).join('-')}.ts`;
  return `${
    name
      .replace(CODE_ENDING, '')
      .match(/[\p{L}\p{M}\p{N}_-]+/gu)
      ?.join('_') ?? 'drawing'
  }.py`;
}

/** The same for all names that an import cannot tell apart: "Night Sky", "night_sky.js" and "nightSky". Python is exact. */
export function keyOfName(name: string): string {
  return isPython({ name }) ? fileNameOf({ name }) : wordsOf(name).join('');
}

/** Drafts have no folders, so only the end of an import's path counts. */
export function keyOfPath(path: string): string {
  return keyOfName(path.slice(path.lastIndexOf('/') + 1));
}

/** `Star`, or `Star 2` if an import could take that for one of `others`. */
export function freeName(name: string, others: readonly CodeFile[]): string {
  const taken = new Set(others.map((other) => keyOfName(other.name)));
  const stem = name.replace(CODE_ENDING, '').slice(0, LONGEST_NAME - 8);
  let free = name;
  for (let count = 2; taken.has(keyOfName(free)); count++) free = `${stem} ${count}${endingInName(name)}`;
  return free;
}
