import type { Stored } from '../../../storage/collection.ts';
import type { Batch } from '../../../storage/export-file.ts';
import type { Transaction } from '../../../storage/transaction.ts';
import {
  carriesOn,
  choices,
  type Game,
  games,
  type History,
  histories,
  type PausedGame,
  pausedGames,
} from './collections.ts';

/** Every browser's first history has this id, so two new tabs agree on it, and so do a phone and a laptop. */
export const FIRST_HISTORY = { id: 'first', name: 'My history' };

/** The history that is open: the chosen one, or else the oldest. */
export function currentOf<Item extends History>(all: readonly Item[], chosen: unknown): Item | undefined {
  return all.find(({ id }) => id === chosen) ?? all.toSorted((a, b) => a.createdAt - b.createdAt)[0];
}

/** A history gets its record when the first thing is put in it. */
export async function ensureHistory(records: Transaction, id: string): Promise<void> {
  if (await records.get(histories, id)) return;
  const name = id === FIRST_HISTORY.id ? FIRST_HISTORY.name : 'Loaded history';
  records.put(histories, { id, name, createdAt: Date.now() });
}

/** A game that was paused here may have been finished elsewhere. */
export async function dropFinished(records: Transaction): Promise<void> {
  for (const paused of await records.all(pausedGames)) {
    const game = await records.get(games, paused.id);
    if (game && carriesOn(game, paused)) records.remove(pausedGames, paused.id);
  }
}

/** Makes sure that a file's games can be seen: unless some are in the open history, the latest one's is opened. */
export async function revealLoaded(records: Transaction, batches: readonly Batch[]): Promise<void> {
  const loaded = batches.flatMap(([from, items]): readonly Stored[] => {
    return from === games || from === pausedGames ? items : [];
  }) as (Game | PausedGame)[];
  if (loaded.length === 0) return;
  const ids = new Set(loaded.map(({ history }) => history));
  for (const id of ids) await ensureHistory(records, id);
  const current = currentOf(await records.all(histories), (await records.get(choices, 'history'))?.value);
  const timeOf = (game: Game | PausedGame) => ('finishedAt' in game ? game.finishedAt : game.pausedAt);
  const latest = loaded.reduce((a, b) => (timeOf(b) > timeOf(a) ? b : a));
  records.put(choices, { id: 'history', value: current && ids.has(current.id) ? current.id : latest.history });
}
