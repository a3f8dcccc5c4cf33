import { choices, games, histories, logEntries, pausedGames } from './pages/make24/records/collections.ts';
import { rounds } from './pages/versus/rounds-collection.ts';
import { settings } from './puzzle/settings-collection.ts';
import type { Collection } from './storage/collection.ts';
import { drafts } from './storage/drafts-collection.ts';

/** All that the export file can hold. Each collection is defined in this folder and listed here. */
export const COLLECTIONS: readonly Collection[] = [
  drafts,
  rounds,
  settings,
  histories,
  games,
  pausedGames,
  logEntries,
  choices,
];
