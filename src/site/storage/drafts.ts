import { useMemo } from 'preact/hooks';
import { freshId } from './collection.ts';
import { type Draft, drafts, nameOfCopy } from './drafts-collection.ts';
import { Journal, tab } from './journal.ts';
import { fingerprint } from './record.ts';
import { store } from './store.ts';
import type { Transaction } from './transaction.ts';
import { useRecords } from './use-records.ts';

/** A draft on its way to the database. Its `revision` is still the one that it was edited from. */
interface Save extends Draft {
  savedBy: NonNullable<Draft['savedBy']>;
  /** The same for all of a draft's saves that were queued together, whose revisions may differ. */
  queue?: number;
}

const journal = new Journal({ prefix: 'turtleboard:saving:', parse, timeOf: ({ updatedAt }) => updatedAt, write });
journal.recover();

let count = 0;
/** For each draft with saves on their way, the counts of the first and the last. */
const queues = new Map<string, { first: number; last: number }>();

/** The last one changed comes first. */
export async function listDrafts(): Promise<Draft[]> {
  return newestFirst(await store.all(drafts));
}

/** `listDrafts`, kept up to date with every tab. It is undefined until they have been read. */
export function useDrafts(): Draft[] | undefined {
  const records = useRecords(drafts);
  return useMemo(() => records && newestFirst(records), [records]);
}

/** A draft that is not yet saved. Its id is known before it is written, so the address can name it at once. */
export function blankDraft({ name, code }: Pick<Draft, 'name' | 'code'>): Draft {
  return { id: freshId(), name, code, createdAt: Date.now(), updatedAt: Date.now(), revision: 0 };
}

export function createDraft(name: string, code: string): Promise<Draft> {
  return saveDraft(blankDraft({ name, code }));
}

/**
 * Resolves once the draft is written, and need not be awaited before the next call.
 * If another tab has changed the draft since this `revision`, it is saved as a copy, and the copy is returned.
 */
export async function saveDraft(draft: Draft): Promise<Draft> {
  const { id } = draft;
  const last = ++count;
  const first = queues.get(id)?.first ?? last;
  queues.set(id, { first, last });
  try {
    return await journal.save(id, { ...draft, updatedAt: Date.now(), savedBy: { tab, count: last }, queue: first });
  } finally {
    if (queues.get(id)?.last === last) queues.delete(id);
  }
}

export function deleteDraft(id: string): Promise<void> {
  journal.forget(id);
  return store.remove(drafts, id);
}

/** Undoes `deleteDraft`. If the draft has been saved again since, that one stays, and this comes back beside it. */
export function restoreDraft(draft: Draft): Promise<Draft> {
  return store.transact(async (records) => {
    const stored = await records.get(drafts, draft.id);
    if (stored?.code === draft.code) return stored;
    return records.put(drafts, stored ? { ...draft, id: freshId(), name: nameOfCopy(draft) } : draft);
  });
}

function parse(note: unknown): Save | undefined {
  const draft = drafts.schema.parse(note);
  return draft.savedBy && { ...draft, savedBy: draft.savedBy, queue: (note as Save).queue };
}

async function write(records: Transaction, save: Save): Promise<Draft> {
  const stored = await records.get(drafts, save.id);
  const isOwn = stored?.savedBy?.tab === save.savedBy.tab;
  if (stored?.savedBy && isOwn && stored.savedBy.count >= save.savedBy.count) return stored;
  if (!stored || isOwn || stored.revision === save.revision) {
    return records.put(drafts, { ...save, revision: Math.max(stored?.revision ?? 0, save.revision) + 1 });
  }
  if (stored.code === save.code && stored.name === save.name) return stored;
  // Keystrokes that were already on their way work out the same id, and so land in the same copy.
  const id = `${save.savedBy.tab}-${fingerprint(`${save.id} ${save.queue}`)}`;
  return write(records, { ...save, id, name: nameOfCopy(save), revision: 0 });
}

function newestFirst(records: Draft[]): Draft[] {
  return records.toSorted((a, b) => b.updatedAt - a.updatedAt);
}
