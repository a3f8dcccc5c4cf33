import type { Batch, Collection, Records, Stored } from '../storage/collection.ts';
import { drafts } from '../storage/drafts-collection.ts';
import {
  choices,
  currentOf,
  ensureHistory,
  type Game,
  games,
  histories,
  logEntries,
  type PausedGame,
  pausedGames,
  timeOf,
} from './make24.ts';
import { settings } from './settings.ts';
import { rounds, versusSettings } from './versus.ts';

/** Make 24's collections as a file is loaded into them. */
const MAKE24_COLLECTIONS: readonly Collection[] = [
  histories,
  { ...games, afterLoad: revealLoaded },
  { ...pausedGames, afterLoad: dropFinished },
  logEntries,
  choices,
];

/** A game that was paused here may have been finished elsewhere. */
async function dropFinished(records: Records): Promise<void> {
  for (const paused of await records.all(pausedGames)) {
    if (await records.get(games, paused.id)) records.remove(pausedGames, paused.id);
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

/** All that the export file can hold. */
export const COLLECTIONS: readonly Collection[] = [drafts, rounds, versusSettings, settings, ...MAKE24_COLLECTIONS];
