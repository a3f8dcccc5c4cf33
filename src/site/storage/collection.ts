import * as z from 'zod/mini';

export interface Stored {
  id: string;
}

/** One kind of record. Each is listed in site/collections/all.ts. */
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
  /** Whether a file's record has since become a record of another collection, and so is not to come back. */
  isOutdated?(records: Records, incoming: Item): Promise<boolean>;
  /** Runs once any file has been merged, as part of the same change. `loaded` is all that the file held. */
  afterLoad?(records: Records, loaded: readonly Batch[]): Promise<void>;
}

/** What a collection's own rules may do in a transaction. */
export interface Records {
  get<Item extends Stored>(from: Collection<Item>, id: string): Promise<Item | undefined>;
  all<Item extends Stored>(from: Collection<Item>): Promise<Item[]>;
  put<Item extends Stored>(into: Collection<Item>, record: Item): Item;
  remove(from: Collection, id: string): void;
}

/** Some of one collection's records. */
export type Batch = readonly [collection: Collection, records: readonly Stored[]];

/** All that reading or saving a collection needs. */
export type Named = Pick<Collection, 'name'>;

export const idSchema = z.string().check(z.minLength(1), z.maxLength(200));
/** Milliseconds since 1970, as far as a `Date` goes. */
export const timeSchema = z.number().check(z.gte(0), z.lte(8.64e15));

/** `crypto.randomUUID` is missing on plain http, which a school's server may be. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, '0')).join('');
}
