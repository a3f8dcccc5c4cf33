import type { Collection, Stored } from './collection.ts';
import { Database, type DatabaseTransaction, type StorageTrouble, type Write } from './database.ts';
import { askToPersist } from './persistence.ts';
import { isSame, settleClash } from './record.ts';
import { applyWrites, keyOf, Transaction, type Unsaved } from './transaction.ts';

interface Watcher {
  collection: Collection;
  records: Map<string, Stored>;
  listener(records: Stored[]): void;
}

/** All that users keep. If storage fails it carries on in memory, and `trouble` says why. */
export class Store {
  trouble: StorageTrouble | undefined;
  #database = new Database();
  #unsaved = new Map<string, Unsaved>();
  #watchers = new Set<Watcher>();
  #troubleListeners = new Set<(trouble: StorageTrouble | undefined) => void>();
  #channel = new BroadcastChannel('turtleboard');
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    this.#channel.onmessage = ({ data }) => this.#catchUp(data);
  }

  all<Item extends Stored>(from: Collection<Item>): Promise<Item[]> {
    return this.#enqueue(() => this.#run('readonly', (records) => records.all(from)));
  }

  get<Item extends Stored>(from: Collection<Item>, id: string): Promise<Item | undefined> {
    return this.#enqueue(() => this.#run('readonly', (records) => records.get(from, id)));
  }

  /** Writes one record or a list. For a record that another tab may be changing too, use `transact`. */
  put<Item extends Stored>(into: Collection<Item>, items: Item | readonly Item[]): Promise<void> {
    return this.transact((records) => {
      for (const item of [items].flat() as Item[]) records.put(into, item);
    });
  }

  /** Removes one record or a list. */
  remove(from: Collection, ids: string | readonly string[]): Promise<void> {
    return this.transact((records) => {
      for (const id of [ids].flat()) records.remove(from, id);
    });
  }

  /** If `work` throws, nothing is written. It may await only the transaction's reads, or IndexedDB closes it. */
  transact<Result>(work: (records: Transaction) => Result | Promise<Result>): Promise<Result> {
    return this.#enqueue(async () => {
      let writes: ReadonlyMap<string, Write> = new Map();
      const result = await this.#run('readwrite', (records) => {
        writes = records.writes;
        return work(records);
      });
      const wasTaken = writes.size > 0 && ![...writes.keys()].some((key) => this.#unsaved.has(key));
      // Storage works again. The rest goes by itself, so that it cannot hold up a removal that makes room.
      if (wasTaken && this.#unsaved.size > 0) {
        await this.#run('readwrite', (records) => {
          for (const [key, write] of this.#unsaved) records.writes.set(key, write);
        });
      }
      return result;
    });
  }

  /** Calls `listener` with the collection now, and after each change in any tab. Returns the way to stop. */
  watch<Item extends Stored>(collection: Collection<Item>, listener: (records: Item[]) => void): () => void {
    const watcher: Watcher = { collection, records: new Map(), listener };
    let isStopped = false;
    this.#enqueue(async () => {
      const found = await this.#run('readonly', (records) => records.all(collection));
      if (isStopped) return;
      watcher.records = new Map(found.map((record) => [record.id, record]));
      this.#watchers.add(watcher);
      listener(found);
    });
    return () => {
      isStopped = true;
      this.#watchers.delete(watcher);
    };
  }

  /** Calls `listener` now, and whenever `trouble` changes. Returns the way to stop. */
  watchTrouble(listener: (trouble: StorageTrouble | undefined) => void): () => void {
    this.#troubleListeners.add(listener);
    listener(this.trouble);
    return () => this.#troubleListeners.delete(listener);
  }

  /** Calls take effect in the order that they were made, in memory as on disk. */
  #enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #run<Result>(mode: 'readonly' | 'readwrite', work: (records: Transaction) => Result | Promise<Result>) {
    const disk = await this.#database.begin(mode);
    const records = new Transaction(disk, this.#unsaved);
    const result = await work(records);
    await this.#mergeWithOtherTabs(disk, records);
    const writes = [...records.writes.values()];
    const trouble = await disk.commit(writes);
    if (trouble) await this.#holdInMemory(writes);
    else for (const key of records.writes.keys()) this.#unsaved.delete(key);
    this.#report(trouble ?? (this.#unsaved.size > 0 ? this.trouble : undefined));
    for (const watcher of this.#watchers) notifyWatcher(watcher, writes);
    if (!trouble && writes.length > 0) {
      this.#channel.postMessage(writes.map(({ collection, id }) => [collection.name, id]));
      askToPersist();
    }
    return result;
  }

  /** While a record waited in memory, another tab may have stored a change to it. */
  async #mergeWithOtherTabs(disk: DatabaseTransaction, records: Transaction) {
    for (const [key, { collection, id, record }] of [...records.writes]) {
      const waiting = this.#unsaved.get(key);
      const stored = waiting && (await disk.get(collection, id));
      if (!stored || isSame(stored, waiting.base)) continue;
      const merged = record ? settleClash(collection, record, stored) : stored;
      if (merged) records.put(collection, merged);
    }
  }

  async #holdInMemory(writes: Write[]) {
    const fresh = writes.filter(({ collection, id }) => !this.#unsaved.has(keyOf(collection, id)));
    const disk = fresh.length > 0 ? await this.#database.begin('readonly') : undefined;
    const bases = await Promise.all(fresh.map(({ collection, id }) => disk?.get(collection, id)));
    const baseOf = new Map(fresh.map((write, index) => [write, bases[index]]));
    for (const write of writes) {
      const key = keyOf(write.collection, write.id);
      this.#unsaved.set(key, { ...write, base: baseOf.get(write) ?? this.#unsaved.get(key)?.base });
    }
  }

  #report(trouble: StorageTrouble | undefined) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    for (const listener of this.#troubleListeners) listener(trouble);
  }

  /** Reads what another tab has changed. */
  #catchUp(changes: [collection: string, id: string][]) {
    this.#enqueue(async () => {
      for (const watcher of this.#watchers) {
        const { collection } = watcher;
        const ids = changes.flatMap(([name, id]) => (name === collection.name ? [id] : []));
        if (ids.length === 0) continue;
        const found = await this.#run('readonly', (records) => records.getEach(collection, ids));
        const byId = new Map(found.map((record) => [record.id, record]));
        notifyWatcher(
          watcher,
          ids.map((id) => ({ collection, id, record: byId.get(id) })),
        );
      }
    });
  }
}

function notifyWatcher({ collection, records, listener }: Watcher, writes: Write[]): void {
  if (!writes.some((write) => write.collection.name === collection.name)) return;
  applyWrites(records, collection, writes);
  listener([...records.values()]);
}

/** The one store, which all pages share. */
export const store = new Store();
