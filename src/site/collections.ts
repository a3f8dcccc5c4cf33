import { MAKE24_COLLECTIONS } from './pages/make24/records/loading.ts';
import { rounds, versusSettings } from './pages/versus/rounds-collection.ts';
import { settings } from './puzzle/settings-collection.ts';
import type { Collection } from './storage/collection.ts';
import { drafts } from './storage/drafts-collection.ts';

/** All that the export file can hold. */
export const COLLECTIONS: readonly Collection[] = [drafts, rounds, versusSettings, settings, ...MAKE24_COLLECTIONS];
