import { unpackCode } from '../../../code-link.ts';
import { tried } from '../../../faults.ts';
import { listDrafts } from '../../../storage/drafts.ts';
import type { Draft } from '../../../storage/drafts-collection.ts';
import { STARTERS } from '../starters.ts';

export const LONGEST_NAME = 80;

export type Contents = Pick<Draft, 'name' | 'code'>;
export type StarterKey = keyof typeof STARTERS;

/** A file as it is opened. A starter or shared code becomes a draft of its own when it is changed. */
export interface Opening extends Contents {
  draft?: Draft;
  starter?: StarterKey;
  isShared?: boolean;
  /** Why this is not the file that the address names. */
  fault?: string;
}

export function openDraft(draft: Draft): Opening {
  return { name: draft.name, code: draft.code, draft };
}

export function openStarter(starter: StarterKey): Opening {
  return { name: STARTERS[starter].name, code: STARTERS[starter].code, starter };
}

/** The draft that was last worked on, or else the reef. */
export function openLatest(drafts: readonly Draft[]): Opening {
  return drafts.length > 0 ? openDraft(drafts[0]) : openStarter('reef');
}

/** The file that an address names. */
export async function openAddress(query: URLSearchParams): Promise<Opening> {
  const drafts = await listDrafts();
  const [code, id, starter] = ['code', 'draft', 'starter'].map((key) => query.get(key));
  const instead = (fault: string) => ({ ...openLatest(drafts), fault });
  if (code !== null) {
    const name = query.get('name')?.slice(0, LONGEST_NAME) || 'Shared code';
    const { value = '', fault } = tried(() => unpackCode(code));
    return fault ? instead(fault) : { name, code: value, isShared: true };
  }
  if (id !== null) {
    const draft = drafts.find((other) => other.id === id);
    const fault = 'That draft is not in this browser. To take code to another one, use Share or Download.';
    return draft ? openDraft(draft) : instead(fault);
  }
  if (starter === null) return openLatest(drafts);
  if (Object.hasOwn(STARTERS, starter)) return openStarter(starter as StarterKey);
  return instead(`There is no starter called "${starter}". They are all under New.`);
}

/** `Star`, or `Star 2` if that is taken. */
export function freeName(name: string, drafts: readonly Draft[]): string {
  const taken = new Set(drafts.map((draft) => draft.name));
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name} ${count}`;
  return free;
}
