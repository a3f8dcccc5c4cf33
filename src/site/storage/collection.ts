import * as z from 'zod/mini';
import type { Transaction } from './transaction.ts';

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
  /** Whether a file's record has since become a record of another collection, and so is not to come back. */
  isOutdated?(records: Transaction, incoming: Item): Promise<boolean>;
}

/** All that reading or saving a collection needs. */
export type Named = Pick<Collection, 'name'>;

export const idSchema = z.string().check(z.minLength(1), z.maxLength(200));
/** Milliseconds since 1970, as far as a `Date` goes. */
export const timeSchema = z.number().check(z.gte(0), z.lte(8.64e15));

/** `crypto.randomUUID` is missing on plain http, which a school's server may be. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, '0')).join('');
}
