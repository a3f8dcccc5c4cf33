import type { Records } from '../../../storage/collection.ts';
import { type History, histories } from './collections.ts';

/** Every browser's first history has this id, so two new tabs agree on it, and so do a phone and a laptop. */
export const FIRST_HISTORY = { id: 'first', name: 'My history' };

/** The history that is open: the chosen one, or else the oldest. */
export function currentOf<Item extends History>(all: readonly Item[], chosen: unknown): Item | undefined {
  return all.find(({ id }) => id === chosen) ?? all.toSorted((a, b) => a.createdAt - b.createdAt)[0];
}

/** A history gets its record when the first thing is put in it. */
export async function ensureHistory(records: Records, id: string): Promise<void> {
  if (await records.get(histories, id)) return;
  const name = id === FIRST_HISTORY.id ? FIRST_HISTORY.name : 'Loaded history';
  records.put(histories, { id, name, createdAt: Date.now() });
}
