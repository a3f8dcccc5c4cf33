import { freshId } from '../../../storage/collection.ts';
import { store } from '../../../storage/store.ts';
import type { Transaction } from '../../../storage/transaction.ts';
import { logEntries } from './collections.ts';
import { ensureHistory } from './current-history.ts';

let lastAt = 0;

/** Adds a line to a history's activity log. */
export function log(history: string, text: string): Promise<void> {
  return store.transact((records) => logIn(records, history, text));
}

/** `log`, as part of the change that it tells of. */
export async function logIn(records: Transaction, history: string, text: string): Promise<void> {
  await ensureHistory(records, history);
  // Lines written in one millisecond keep their order.
  lastAt = Date.now() === Math.floor(lastAt) ? lastAt + 0.001 : Date.now();
  records.put(logEntries, { id: freshId(), history, at: lastAt, text });
}
