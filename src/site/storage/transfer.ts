import { quote, TurtleboardError } from '../../error.ts';
import { decodeText } from '../../text/decode.ts';
import { counted, listed } from '../../text/plural.ts';
import type { Batch, Collection, Stored } from './collection.ts';
import { FORMAT, MOST_FILE_BYTES } from './export-file.ts';
import { readFile } from './read-file.ts';
import { FORMAT_VERSION, parseRecord, settleClash } from './record.ts';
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

/** Checks the whole of an export file, and gives its records. */
export function parseExport(bytes: Uint8Array, known: readonly Collection[]): Batch[] {
  const file = parseJSON(decodeText(bytes));
  if (!isObject(file) || file.format !== FORMAT) throw foreign();
  const { version, collections } = file;
  if (Number.isInteger(version) && Number(version) > FORMAT_VERSION) {
    throw newer(`It is in format ${version}, and this site reads format ${FORMAT_VERSION}.`);
  }
  if (version !== FORMAT_VERSION) throw damaged('its "version" is missing or wrong');
  if (!isObject(collections)) throw damaged('its "collections" is missing or wrong');
  return Object.entries(collections).map(([name, values]) => {
    const collection = known.find((other) => other.name === name);
    if (!collection) throw newer(`It holds ${quote(name)}, which this site does not know.`);
    return [collection, parseRecords(collection, values)];
  });
}

function parseJSON(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const opening = text.slice(0, 200).replace(/\s/g, '');
    const mark = `{"format":"${FORMAT}"`;
    if (!opening.startsWith(mark) && !mark.startsWith(opening)) throw foreign();
    const message = opening ? 'The file is cut short or damaged. Try another copy of it.' : 'The file is empty.';
    throw new TurtleboardError('truncated-file', message, { cause });
  }
}

function parseRecords(collection: Collection, values: unknown): Stored[] {
  const [one, many] = collection.nouns;
  if (!Array.isArray(values)) throw damaged(`its ${many} are not a list`);
  const ids = new Set<string>();
  return values.map((value, index) => {
    const record = parseRecord(collection, value, `The file's ${one} ${index + 1}`);
    if (ids.has(record.id)) throw damaged(`two of its ${many} have the id ${quote(record.id)}`);
    ids.add(record.id);
    return record;
  });
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const foreign = () => new TurtleboardError('foreign-file', 'This is not a file that Turtleboard saved.');
const damaged = (fault: string) => new TurtleboardError('bad-record', `The file is damaged: ${fault}.`);
const newer = (detail: string) =>
  new TurtleboardError('newer-format', `The file is from a newer Turtleboard. ${detail}`);
