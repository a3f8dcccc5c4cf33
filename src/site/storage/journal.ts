import { freshId } from './collection.ts';
import { noteKeys, readJSON, readNote, removeNote, writeNote } from './notes.ts';
import { store } from './store.ts';
import type { Transaction } from './transaction.ts';

/** Tells this tab's saves from another's. */
export const tab = freshId();

interface Rules<Save, Saved> {
  /** A note's key is `PREFIX` + `TAB:ID`. Keys and notes that earlier releases wrote must stay readable. */
  prefix: string;
  /** The save in a note's JSON. A damaged note throws or gives nothing, and is left as it is. */
  parse(note: unknown): Save | undefined;
  timeOf(save: Save): number;
  /** It may be given a save that has already been written. */
  write(records: Transaction, save: Save): Promise<Saved>;
}

/** Saves that outlast a reload: each is noted at once, and its note is kept until the database has taken it. */
export class Journal<Save, Saved> {
  #rules: Rules<Save, Saved>;

  constructor(rules: Rules<Save, Saved>) {
    this.#rules = rules;
  }

  /** Need not be awaited before the next call. `id` is that of the record. */
  async save(id: string, save: Save): Promise<Saved> {
    const key = `${this.#rules.prefix}${tab}:${id}`;
    writeNote(key, JSON.stringify(save));
    const note = readNote(key);
    const saved = await store.transact((records) => this.#rules.write(records, save));
    settle(key, note);
    return saved;
  }

  /** Drops every tab's note of a record, so that none brings it back once it is deleted. */
  forget(id: string): void {
    const { prefix } = this.#rules;
    for (const key of noteKeys(prefix)) if (key.slice(key.indexOf(':', prefix.length) + 1) === id) removeNote(key);
  }

  /** Finishes the saves that were cut off, oldest first. The store works in order, so later reads see them. */
  recover(): void {
    const noted = noteKeys(this.#rules.prefix).flatMap((key) => {
      const save = readJSON(key, 'localStorage', this.#rules.parse);
      return save ? [{ key, time: this.#rules.timeOf(save) }] : [];
    });
    for (const { key } of noted.sort((a, b) => a.time - b.time)) this.#finish(key);
  }

  async #finish(key: string): Promise<void> {
    const written = await store.transact(async (records) => {
      // Read again, since its tab may be open and have gone further.
      const note = readNote(key);
      const save = readJSON(key, 'localStorage', this.#rules.parse);
      if (save) await this.#rules.write(records, save);
      return save && note;
    });
    if (written) settle(key, written);
  }
}

/** Leaves the note if storage did not take the save, or a later one has replaced it. */
function settle(key: string, note: string): void {
  if (!store.trouble && readNote(key) === note) removeNote(key);
}
