import {
  choices,
  ensureHistory,
  games,
  type History,
  histories,
  logEntries,
  pausedGames,
} from '../../../collections/make24.ts';
import { type Batch, freshId } from '../../../storage/collection.ts';
import { store } from '../../../storage/store.ts';
import type { Transaction } from '../../../storage/transaction.ts';

/** Starts an empty history and opens it. The others are kept. */
export function startHistory(name = ''): Promise<History> {
  return store.transact(async (records) => {
    const { length } = await records.all(histories);
    const history = { id: freshId(), name: name.trim() || `History ${length + 1}`, createdAt: Date.now() };
    records.put(histories, history);
    records.put(choices, { id: 'history', value: history.id });
    await logIn(records, history.id, 'History started');
    return history;
  });
}

export function openHistory(id: string): Promise<void> {
  return store.put(choices, { id: 'history', value: id });
}

/** What a file of one history holds: its games, paused games and log, and the time limits. */
export function historySubset(id: string): Promise<Batch[]> {
  return store.transact(async (records) => {
    await ensureHistory(records, id);
    const own = <Item extends { history: string }>(items: Item[]) => items.filter(({ history }) => history === id);
    return [
      [histories, (await records.all(histories)).filter((history) => history.id === id)],
      [games, own(await records.all(games))],
      [pausedGames, own(await records.all(pausedGames))],
      [logEntries, own(await records.all(logEntries))],
      [choices, (await records.all(choices)).filter((choice) => choice.id === 'limits')],
    ];
  });
}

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
