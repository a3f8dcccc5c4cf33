import { TurtleboardError } from '../../error.ts';
import { fnv1a } from '../../text/fnv1a.ts';
import type { Collection, Stored } from './collection.ts';

// Every page loads this file, so it imports no schema.

/** Of the database and of the export file. Adding a collection does not change it. */
export const FORMAT_VERSION = 1;

/** A record under an id that follows from its content, so that copying it twice makes one copy. */
export function copyOf<Item extends Stored>(record: Item): Item {
  return { ...record, id: `${record.id.slice(0, 150)}-${fingerprint(canonical(record))}` };
}

export function isSame(a: Stored | undefined, b: Stored | undefined): boolean {
  return canonical(a) === canonical(b);
}

/** What to write, if anything, so that `incoming` is taken in and `local` is not lost. */
export function settleClash<Item extends Stored>(
  from: Collection<Item>,
  local: Item,
  incoming: Item,
): Item | undefined {
  if (isSame(local, incoming)) return undefined;
  const settled = from.onClash ? from.onClash(local, incoming) : copyOf(incoming);
  return isSame(settled, local) ? undefined : settled;
}

/** A fresh copy of `value`, if it fits the schema. `which` opens the message if it does not. */
export function parseRecord<Item extends Stored>(from: Collection<Item>, value: unknown, which: string): Item {
  const { data, error } = from.schema.safeParse(value);
  if (!error) return data;
  const field = error.issues[0].path.join('.');
  const fault = field ? `its "${field}" is missing or wrong` : 'it is not a record';
  throw new TurtleboardError('bad-record', `${which} is damaged: ${fault}.`);
}

/** JSON that does not depend on the order of keys. */
function canonical(record: Stored | undefined): string {
  return JSON.stringify(record ?? null, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** Seven letters and digits that change when the text does. It finds accidents, not forgeries. */
export function fingerprint(text: string): string {
  return fnv1a(text).toString(36).padStart(7, '0');
}
