import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Collection, Named, Stored } from './collection.ts';
import { FORMAT_VERSION } from './record.ts';

/** Why records are being kept in memory only. */
export type StorageTrouble = 'refused' | 'full' | 'newer';

/** All collections share one table, under keys `[collection, id]`, so a new one needs no upgrade. */
const TABLE = 'records';

/** The connection to IndexedDB. It opens when first needed, and again if the browser drops it. */
export class Database {
  #connection?: IDBPDatabase;

  /** A transaction. It never throws: if storage fails it reads nothing, and `commit` says why. */
  async begin(mode: 'readonly' | 'readwrite'): Promise<DatabaseTransaction> {
    await untilShown;
    try {
      this.#connection ??= await openDB('turtleboard', FORMAT_VERSION, {
        upgrade: (database) => database.createObjectStore(TABLE),
        // A newer version, in another tab, is waiting to take the database over.
        blocking: () => this.#close(),
        terminated: () => this.#close(),
      });
      const raw = this.#connection.transaction([TABLE], mode);
      giveUpOnLeaving(raw);
      return new DatabaseTransaction(raw);
    } catch (error) {
      this.#close();
      return new DatabaseTransaction(undefined, troubleOf(error));
    }
  }

  #close() {
    this.#connection?.close();
    this.#connection = undefined;
  }
}

type Raw = IDBPTransaction<unknown, string[], 'readonly' | 'readwrite'>;

/** A record to write, or to remove if there is none. */
export interface Write {
  collection: Collection;
  id: string;
  record: Stored | undefined;
}

/** One transaction on what is really stored. */
export class DatabaseTransaction {
  #raw?: Raw;
  #trouble?: StorageTrouble;
  #done?: Promise<void>;

  constructor(raw?: Raw, trouble?: StorageTrouble) {
    this.#raw = raw;
    this.#trouble = trouble;
    this.#done = raw?.done.catch((error) => this.#fail(error));
  }

  async get({ name }: Collection, id: string): Promise<Stored | undefined> {
    return this.#raw?.objectStore(TABLE).get([name, id]).catch(this.#fail);
  }

  async all({ name }: Named): Promise<Stored[]> {
    // A list sorts after every text, so this range holds every id.
    const table = this.#raw?.objectStore(TABLE);
    return (await table?.getAll(IDBKeyRange.bound([name], [name, []])).catch(this.#fail)) ?? [];
  }

  /** The collections that have records. */
  async names(): Promise<string[]> {
    const keys = (await this.#raw?.objectStore(TABLE).getAllKeys().catch(this.#fail)) ?? [];
    return [...new Set(keys.map((key) => (key as string[])[0]))];
  }

  /** Writes all of them or none. */
  async commit(writes: Write[]): Promise<StorageTrouble | undefined> {
    try {
      const table = this.#raw?.objectStore(TABLE);
      for (const { collection, id, record } of writes) {
        const key = [collection.name, id];
        (record ? table?.put?.(record, key) : table?.delete?.(key))?.catch(this.#fail);
      }
      if (writes.length > 0) this.#raw?.commit();
    } catch (error) {
      this.#raw?.abort();
      this.#fail(error);
    }
    await this.#done;
    return this.#trouble;
  }

  #fail = (error: unknown): undefined => {
    this.#trouble ??= troubleOf(this.#raw?.error ?? error);
    this.#raw = undefined;
  };
}

function troubleOf(error: unknown): StorageTrouble {
  const name = (error as Error | null)?.name;
  if (name === 'VersionError') return 'newer';
  return name === 'QuotaExceededError' ? 'full' : 'refused';
}

// Safari freezes a page that is left, for Back. A transaction frozen with it would lock out every other page.

const underWay = new Set<Pick<IDBTransaction, 'abort'>>();

/** Settles when a page that has been left is shown again. No transaction may begin before then. */
let untilShown: Promise<unknown> | undefined;

/** If the page is left before this is done, it is given up. The journal has its save, and Back loads the page afresh. */
function giveUpOnLeaving(transaction: Pick<IDBTransaction, 'abort'> & { done: Promise<void> }): void {
  const forget = () => underWay.delete(transaction);
  underWay.add(transaction);
  transaction.done.then(forget, forget);
}

globalThis.addEventListener?.('pagehide', ({ persisted }) => {
  if (!persisted) return;
  untilShown = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  for (const transaction of underWay) {
    try {
      transaction.abort();
      untilShown.then(() => location.reload());
    } catch {
      // It is already being written, and needs the page no more.
    }
  }
});
