import type { Collection, Named, Records, Stored } from './collection.ts';
import type { DatabaseTransaction, Write } from './database.ts';
import { parseRecord } from './record.ts';

/** A write that storage did not take. */
export interface Unsaved extends Write {
  /** What was stored at the time, by which to notice another tab's change. */
  base: Stored | undefined;
}

/** Past this many records, one read of the collection is quicker than a read of each. */
const MOST_SINGLE_READS = 500;

export const keyOf = ({ name }: Collection, id: string) => `${name}/${id}`;

/** Reads and writes, over any collections, that happen all together or not at all. It sees its own writes. */
export class Transaction implements Records {
  readonly writes = new Map<string, Write>();
  #disk: DatabaseTransaction;
  #unsaved: ReadonlyMap<string, Write>;

  constructor(disk: DatabaseTransaction, unsaved: ReadonlyMap<string, Write>) {
    this.#disk = disk;
    this.#unsaved = unsaved;
  }

  async get<Item extends Stored>(from: Collection<Item>, id: string): Promise<Item | undefined> {
    const write = this.writes.get(keyOf(from, id)) ?? this.#unsaved.get(keyOf(from, id));
    return (write ? write.record : await this.#disk.get(from, id)) as Item | undefined;
  }

  /** Those of these records that there are, in no particular order. */
  async getEach<Item extends Stored>(from: Collection<Item>, ids: readonly string[]): Promise<Item[]> {
    const wanted = new Set(ids);
    if (wanted.size > MOST_SINGLE_READS) return (await this.all(from)).filter(({ id }) => wanted.has(id));
    const found = await Promise.all([...wanted].map((id) => this.get(from, id)));
    return found.filter((record) => record !== undefined);
  }

  /** In no particular order. */
  async all<Item extends Stored>(from: Collection<Item> | Named): Promise<Item[]> {
    const records = new Map((await this.#disk.all(from)).map((record) => [record.id, record]));
    applyWrites(records, from, [...this.#unsaved.values(), ...this.writes.values()]);
    return [...records.values()] as Item[];
  }

  /** The collections that may have records. */
  async names(): Promise<string[]> {
    const waiting = [...this.#unsaved.values(), ...this.writes.values()].map(({ collection }) => collection.name);
    return [...new Set([...(await this.#disk.names()), ...waiting])].sort();
  }

  /** The record is checked, so that whatever is stored can be exported and imported again. */
  put<Item extends Stored>(collection: Collection<Item>, value: Item): Item {
    return this.putChecked(collection, parseRecord(collection, value, `This ${collection.nouns[0]}`));
  }

  /** For a record that has already passed its schema. */
  putChecked<Item extends Stored>(collection: Collection<Item>, record: Item): Item {
    this.writes.set(keyOf(collection, record.id), { collection, id: record.id, record });
    return record;
  }

  remove(collection: Collection, id: string): void {
    this.writes.set(keyOf(collection, id), { collection, id, record: undefined });
  }
}

/** Brings one collection's records, by id, up to date. */
export function applyWrites(records: Map<string, Stored>, { name }: Named, writes: Write[]): void {
  for (const { collection, id, record } of writes) {
    if (collection.name !== name) continue;
    if (record) records.set(id, record);
    else records.delete(id);
  }
}
