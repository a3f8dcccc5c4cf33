import type { Collection } from '../collection.ts';
import { drafts } from './drafts.ts';
import { choices, games, histories, logEntries, pausedGames } from './make24.ts';
import { rounds } from './rounds.ts';
import { settings } from './settings.ts';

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
