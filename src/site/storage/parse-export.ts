import { quote, TurtleboardError } from '../../error.ts';
import { decodeText } from '../../text/decode.ts';
import type { Batch, Collection, Stored } from './collection.ts';
import { FORMAT } from './export-file.ts';
import { FORMAT_VERSION, parseRecord } from './record.ts';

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
