import type { Batch } from '../../../storage/collection.ts';
import { freshId } from '../../../storage/collection.ts';
import { store } from '../../../storage/store.ts';
import { choices, games, type History, histories, logEntries, pausedGames } from './collections.ts';
import { ensureHistory } from './current-history.ts';
import { logIn } from './log.ts';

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
