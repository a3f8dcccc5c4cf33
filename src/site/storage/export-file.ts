import type { Named, Stored } from './collection.ts';
import { FORMAT_VERSION } from './record.ts';
import type { Store } from './store.ts';

export const MOST_FILE_BYTES = 50 * 1024 * 1024;
export const FORMAT = 'turtleboard';

/** The export file that holds these records. */
export function formatExport(batches: readonly (readonly [Named, readonly Stored[]])[]): string {
  // A collection with no records is left out, so that a site from before it was added can read the file.
  const filled = batches.filter(([, records]) => records.length > 0);
  const collections = Object.fromEntries(filled.map(([{ name }, records]) => [name, records]));
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, collections })}\n`;
}

/** The export file of all that is kept, with any records that storage did not take. */
export async function exportStore(store: Store): Promise<string> {
  const batches = await store.transact(async (records) =>
    Promise.all((await records.names()).map(async (name) => [{ name }, await records.all({ name })] as const)),
  );
  return formatExport(batches);
}
