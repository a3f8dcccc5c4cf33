import type { Batch, Collection, Records, Stored } from '../../../storage/collection.ts';
import {
  carriesOn,
  choices,
  type Game,
  games,
  type History,
  histories,
  logEntries,
  type PausedGame,
  pausedGames,
  timeOf,
} from './collections.ts';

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

/** Make 24's collections as a file is loaded into them. */
export const MAKE24_COLLECTIONS: readonly Collection[] = [
  histories,
  { ...games, afterLoad: revealLoaded },
  { ...pausedGames, afterLoad: dropFinished },
  logEntries,
  choices,
];

/** A game that was paused here may have been finished elsewhere. */
async function dropFinished(records: Records): Promise<void> {
  for (const paused of await records.all(pausedGames)) {
    const game = await records.get(games, paused.id);
    if (game && carriesOn(game, paused)) records.remove(pausedGames, paused.id);
  }
}

/** Makes sure that a file's games can be seen: unless some are in the open history, the latest one's is opened. */
async function revealLoaded(records: Records, batches: readonly Batch[]): Promise<void> {
  const loaded = batches.flatMap(([{ name }, items]): readonly Stored[] => {
    return name === games.name || name === pausedGames.name ? items : [];
  }) as (Game | PausedGame)[];
  if (loaded.length === 0) return;
  const ids = new Set(loaded.map(({ history }) => history));
  for (const id of ids) await ensureHistory(records, id);
  const current = currentOf(await records.all(histories), (await records.get(choices, 'history'))?.value);
  const latest = loaded.reduce((a, b) => (timeOf(b) > timeOf(a) ? b : a));
  records.put(choices, { id: 'history', value: current && ids.has(current.id) ? current.id : latest.history });
}
