import type { Collection } from '../collection.ts';
import { drafts } from './drafts.ts';
import { rounds } from './rounds.ts';
import { settings } from './settings.ts';

/** All that the export file can hold. Each collection is one file in this folder and one line here. */
export const COLLECTIONS: readonly Collection[] = [drafts, rounds, settings];
