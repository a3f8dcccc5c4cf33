import * as z from 'zod/mini';
import { TurtleboardError } from '../../error.ts';
import { fingerprint } from './fingerprint.ts';

/** Of the database and of the export file. Adding a collection does not change it. */
export const FORMAT_VERSION = 1;

export interface Stored {
  id: string;
}

/** One kind of record. Each has a file in collections/ and a line in collections/index.ts. */
export interface Collection<Item extends Stored = Stored> {
  /** Its key in the database and in the export file. */
  name: string;
  /** What messages call one record, and several. */
  nouns: readonly [one: string, many: string];
  schema: z.ZodMiniType<Item>;
  /**
   * What to write when a record arrives that differs from the local one of the same id: a `copyOf` it (the default),
   * a merge under the same id that keeps all the local one holds, or nothing.
   */
  onClash?(local: Item, incoming: Item): Item | undefined;
}

export const idSchema = z.string().check(z.minLength(1), z.maxLength(200));
/** Milliseconds since 1970, as far as a `Date` goes. */
export const timeSchema = z.number().check(z.gte(0), z.lte(8.64e15));

/** `crypto.randomUUID` is missing on plain http, which a school's server may be. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, '0')).join('');
}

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
  const { data, error } = z.safeParse(from.schema, value);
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
