import { tryOrFault } from '../../../../error.ts';
import type { CodeFile } from '../../../code-files/code-file.ts';
import { unpackFiles } from '../../../code-files/code-link.ts';
import { filesOfExample } from '../../../code-files/example-files.ts';
import { blankDraft, listDrafts } from '../../../storage/drafts.ts';
import type { Draft } from '../../../storage/drafts-collection.ts';
import { STARTERS } from './starters.ts';

export type StarterKey = keyof typeof STARTERS;

/** Where files that are not yet drafts are from. They become drafts together, when one of them is changed. */
export type Unsaved = { starter: StarterKey } | { example: string } | 'link';

/** Files as they are opened. */
export interface Opening {
  /** The first is the one to draw. A draft finds what it imports among the drafts, and unsaved files only here. */
  files: Draft[];
  unsaved?: Unsaved;
  /** The name of the file to put in the editor, if it is not the first. */
  shownName?: string;
  /** A link's code that the reader has changed. */
  isEdited?: boolean;
  /** Why this is not the file that the address names. */
  fault?: string;
}

export function openDraft(draft: Draft): Opening {
  return { files: [draft] };
}

function openUnsaved(files: readonly CodeFile[], unsaved: Unsaved): Opening {
  return { files: files.map(blankDraft), unsaved };
}

export function openStarter(starter: StarterKey): Opening {
  return openUnsaved([STARTERS[starter]], { starter });
}

/** The draft that was last worked on, or else the reef. */
export function openLatest(drafts: readonly Draft[]): Opening {
  return drafts.length > 0 ? openDraft(drafts[0]) : openStarter('reef');
}

/** The files that an address names. */
export async function openAddress(query: URLSearchParams): Promise<Opening> {
  const drafts = await listDrafts();
  const [code, id, example, starter] = ['code', 'draft', 'example', 'starter'].map((key) => query.get(key));
  const shownName = query.get('file') ?? undefined;
  const instead = (fault: string) => ({ ...openLatest(drafts), fault });
  if (code !== null) {
    const { value = [], fault } = tryOrFault(() => unpackFiles(code, query.get('name') || undefined));
    return fault ? instead(fault) : { ...openUnsaved(value, 'link'), shownName, isEdited: query.has('edited') };
  }
  if (id !== null) {
    const draft = drafts.find((other) => other.id === id);
    const fault = 'That draft is not in this browser. To take code to another one, use Share or Download.';
    return draft ? { ...openDraft(draft), shownName } : instead(fault);
  }
  if (example !== null) {
    const files = filesOfExample(example);
    if (files.length > 0) return { ...openUnsaved(files, { example }), shownName };
    return instead(`There is no example called "${example}". They are all in the gallery.`);
  }
  if (starter === null) return openLatest(drafts);
  if (Object.hasOwn(STARTERS, starter)) return openStarter(starter as StarterKey);
  return instead(`There is no starter called "${starter}". They are all under New.`);
}
