import { type Collection, parseRecord, type Stored } from './collection.ts';
import type { Disk, Write } from './database.ts';

/** A write that storage did not take. */
export interface Unsaved extends Write {
  /** What was stored at the time, by which to notice another tab's change. */
  base: Stored | undefined;
}

export const keyOf = ({ name }: Collection, id: string) => `${name}/${id}`;

/** Reads and writes, over any collections, that happen all together or not at all. It sees its own writes. */
export class Transaction {
  readonly writes = new Map<string, Write>();
  #disk: Disk;
  #unsaved: ReadonlyMap<string, Write>;

  constructor(disk: Disk, unsaved: ReadonlyMap<string, Write>) {
    this.#disk = disk;
    this.#unsaved = unsaved;
  }

  async get<Item extends Stored>(from: Collection<Item>, id: string): Promise<Item | undefined> {
    const write = this.writes.get(keyOf(from, id)) ?? this.#unsaved.get(keyOf(from, id));
    return (write ? write.record : await this.#disk.get(from, id)) as Item | undefined;
  }

  /** In no particular order. */
  async all<Item extends Stored>(from: Collection<Item>): Promise<Item[]> {
    const records = new Map((await this.#disk.all(from)).map((record) => [record.id, record]));
    applyWrites(records, from, [...this.#unsaved.values(), ...this.writes.values()]);
    return [...records.values()] as Item[];
  }

  /** The record is checked, so that whatever is stored can be exported and imported again. */
  put<Item extends Stored>(collection: Collection<Item>, value: Item): Item {
    const record = parseRecord(collection, value, `This ${collection.nouns[0]}`);
    this.writes.set(keyOf(collection, record.id), { collection, id: record.id, record });
    return record;
  }

  remove(collection: Collection, id: string): void {
    this.writes.set(keyOf(collection, id), { collection, id, record: undefined });
  }
}

/** Brings one collection's records, by id, up to date. */
export function applyWrites(records: Map<string, Stored>, { name }: Collection, writes: Write[]): void {
  for (const { collection, id, record } of writes) {
    if (collection.name !== name) continue;
    if (record) records.set(id, record);
    else records.delete(id);
  }
}
