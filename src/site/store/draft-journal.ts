import * as z from 'zod/mini';
import { type Draft, drafts } from './collections/drafts.ts';

// A reload cuts off an IndexedDB write that is under way. localStorage writes at once, so a save is noted there first.

/** A draft on its way to the database. Its `revision` is still the one that it was edited from. */
export type Save = Draft & Required<Pick<Draft, 'savedBy'>>;

const PREFIX = 'turtleboard:saving:';
const keyOf = ({ id, savedBy }: Save) => `${PREFIX}${savedBy.tab}:${id}`;

export function noteSave(save: Save): void {
  attempt(() => localStorage.setItem(keyOf(save), JSON.stringify(save)));
}

/** Leaves the note if a later save has replaced it. */
export function forgetSave(save: Save): void {
  if ((read(keyOf(save))?.savedBy.count ?? 0) <= save.savedBy.count)
    attempt(() => localStorage.removeItem(keyOf(save)));
}

/** The saves, from any tab, that are not known to have finished. The oldest is first. */
export function notedSaves(): Save[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const saves = keys.flatMap((key) => (key.startsWith(PREFIX) ? (read(key) ?? []) : []));
  return saves.sort((a, b) => a.updatedAt - b.updatedAt);
}

function read(key: string): Save | undefined {
  const draft = attempt(() => z.parse(drafts.schema, JSON.parse(localStorage.getItem(key) ?? '')));
  return draft?.savedBy && { ...draft, savedBy: draft.savedBy };
}

/** The journal is a second net. Where the browser refuses it, the save itself still goes ahead. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
