import { counted, listed } from '../../text/plural.ts';
import { readFile } from '../read-file.ts';
import type { Batch, Collection, Stored } from './collection.ts';
import { MOST_FILE_BYTES } from './export-file.ts';
import { parseExport } from './parse-export.ts';
import { settleClash } from './record.ts';
import type { Store } from './store.ts';
import type { Transaction } from './transaction.ts';

/** What an import did to one collection. */
interface Merged {
  collection: Collection;
  added: number;
  /** They differed from a local record of the same id, and were added beside it. */
  copied: number;
  /** They were merged into a local record. */
  updated: number;
  skipped: number;
}

/** Merges an export file into the store: all of it, or none. */
export async function importFile(store: Store, file: Blob, known: readonly Collection[]): Promise<Merged[]> {
  const limit = { bytes: MOST_FILE_BYTES, message: 'The file is over 50 MB, the most that can be loaded.' };
  const batches = parseExport(await readFile(file, { limit }), known);
  return store.transact(async (records) => {
    const report = await Promise.all(batches.map((batch) => merge(records, batch)));
    for (const collection of known) await collection.afterLoad?.(records, batches);
    return report;
  });
}

async function merge(records: Transaction, [collection, incoming]: Batch): Promise<Merged> {
  const merged = { collection, added: 0, copied: 0, updated: 0, skipped: 0 };
  const held = new Map((await records.all(collection)).map((record) => [record.id, record]));
  function take(record: Stored, as: 'added' | 'copied' | 'updated') {
    held.set(record.id, records.putChecked(collection, record));
    merged[as]++;
  }
  for (const record of incoming) {
    const local = held.get(record.id);
    const settled = local ? settleClash(collection, local, record) : record;
    if (local && settled?.id === local.id) take(settled, 'updated');
    else if (!settled || held.has(settled.id)) merged.skipped++;
    else if (collection.isOutdated && (await collection.isOutdated(records, settled))) merged.skipped++;
    else take(settled, local ? 'copied' : 'added');
  }
  return merged;
}

/** An import's result, in words. */
export function describeImport(report: readonly Merged[]): string {
  function sentence(opening: string, key: 'added' | 'copied' | 'updated' | 'skipped'): string[] {
    const counts = report
      .filter((merged) => merged[key] > 0)
      .map(({ collection, [key]: count }) => counted(count, ...collection.nouns));
    return counts.length > 0 ? [`${opening} ${listed(counts)}.`] : [];
  }
  const changes = [
    ...sentence('Added', 'added'),
    ...sentence('Kept both versions of', 'copied'),
    ...sentence('Updated', 'updated'),
  ];
  return [...(changes.length > 0 ? changes : ['Nothing new.']), ...sentence('You already had', 'skipped')].join(' ');
}
