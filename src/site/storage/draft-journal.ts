import * as z from 'zod/mini';
import { type Draft, drafts } from './drafts-collection.ts';
import { noteKeys, readNote, removeNote, writeNote } from './notes.ts';

/** A draft on its way to the database. Its `revision` is still the one that it was edited from. */
export type Save = Draft & Required<Pick<Draft, 'savedBy'>>;

const PREFIX = 'turtleboard:saving:';
const keyOf = ({ id, savedBy }: Save) => `${PREFIX}${savedBy.tab}:${id}`;

export function noteSave(save: Save): void {
  writeNote(keyOf(save), save);
}

/** Leaves the note if a later save has replaced it. */
export function forgetSave(save: Save): void {
  if ((read(keyOf(save))?.savedBy.count ?? 0) <= save.savedBy.count) removeNote(keyOf(save));
}

/** The saves, from any tab, that are not known to have finished. The oldest is first. */
export function notedSaves(): Save[] {
  const saves = noteKeys(PREFIX).flatMap((key) => read(key) ?? []);
  return saves.sort((a, b) => a.updatedAt - b.updatedAt);
}

function read(key: string): Save | undefined {
  const draft = readNote(key, (value) => z.parse(drafts.schema, value));
  return draft?.savedBy && { ...draft, savedBy: draft.savedBy };
}
