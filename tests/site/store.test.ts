import { stubLocalStorage } from './local-storage.ts';
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { COLLECTIONS } from '../../src/site/collections/all.ts';
import { drafts } from '../../src/site/storage/drafts-collection.ts';
import { exportStore, formatExport } from '../../src/site/storage/export-file.ts';
import { Store } from '../../src/site/storage/store.ts';
import { describeImport, importFile, parseExport } from '../../src/site/storage/transfer.ts';
import { toCSV } from '../../src/text/csv.ts';

const scores = { name: 'scores', nouns: ['score', 'scores'], schema: z.object({ id: z.string(), points: z.int() }) };
const draft = (id, code = 'one') => ({ id, name: id, code, createdAt: 1, updatedAt: 2, revision: 1 });
const codes = async (store) => (await store.all(drafts)).map(({ code }) => code).sort();
const fail = (name) => () => {
  throw new DOMException('No.', name);
};
const fillStorage = () => vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(fail('QuotaExceededError'));

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => {
  vi.restoreAllMocks();
});

describe('records', () => {
  test('are put, read and removed, each collection apart', async () => {
    const store = new Store();
    await store.put(drafts, [draft('a'), draft('b'), draft('c')]);
    await store.put(scores, { id: 'a', points: 3 });
    await store.remove(drafts, ['a', 'c']);
    expect(await new Store().all(drafts)).toEqual([draft('b')]);
    expect(await new Store().get(scores, 'a')).toEqual({ id: 'a', points: 3 });
  });

  test('two tabs that update at once lose no change', async () => {
    const add = (store) =>
      store.transact(async (records) => {
        const old = await records.get(scores, 'a');
        records.put(scores, { id: 'a', points: (old?.points ?? 0) + 1 });
      });
    const tabs = [new Store(), new Store()];
    await Promise.all(Array.from({ length: 40 }, (_, i) => add(tabs[i % 2])));
    expect(await tabs[0].get(scores, 'a')).toEqual({ id: 'a', points: 40 });
  });

  test('a transaction with one bad record writes nothing', async () => {
    const store = new Store();
    const writing = store.transact((records) => {
      records.put(drafts, draft('a'));
      records.put(scores, { id: 'a', points: 'many' });
    });
    await expect(writing).rejects.toThrow('This score is damaged: its "points" is missing or wrong.');
    expect(await store.all(drafts)).toEqual([]);
  });

  test("a watcher hears of another tab's changes, and reads only those", async () => {
    const [here, there] = [new Store(), new Store()];
    let seen: { id: string }[];
    const stop = here.watch(scores, (records) => {
      seen = records;
    });
    await here.put(
      scores,
      Array.from({ length: 600 }, (_, points) => ({ id: `s${points}`, points })),
    );
    const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll');
    await there.remove(scores, 's1');
    await there.put(scores, { id: 's2', points: -1 });
    await expect.poll(() => seen.find(({ id }) => id === 's2')).toEqual({ id: 's2', points: -1 });
    expect(seen).toHaveLength(599);
    expect(getAll).not.toHaveBeenCalled();
    stop();
  });
});

describe('when storage fails', () => {
  test('refused, it works in memory', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(fail('SecurityError'));
    const store = new Store();
    await store.put(drafts, [draft('a'), draft('b', 'two')]);
    await store.remove(drafts, 'a');
    expect([store.trouble, await codes(store)]).toEqual(['refused', ['two']]);
  });

  test("full, it exports the unsaved too, and stores them later beside another tab's change", async () => {
    const [here, there] = [new Store(), new Store()];
    await here.put(drafts, [draft('a'), draft('b', 'old'), draft('c', 'big')]);
    const full = fillStorage();
    await here.put(drafts, [draft('a', 'mine'), draft('b', 'new')]);
    expect(await exportStore(here)).toMatch(/mine.*new.*big/);
    expect(here.trouble).toBe('full');
    full.mockRestore();
    await there.put(drafts, draft('a', 'theirs'));
    await here.remove(drafts, 'c');
    expect([here.trouble, await codes(there)]).toEqual([undefined, ['mine', 'new', 'theirs']]);
  });

  test('a newer database is left alone', async () => {
    const store = new Store();
    await store.put(drafts, draft('a'));
    const newer = await openDB('turtleboard', 2);
    await store.put(drafts, draft('b', 'two'));
    expect([store.trouble, await codes(store)]).toEqual(['newer', ['two']]);
    expect(await newer.getAll('records')).toEqual([draft('a')]);
  });
});

describe('the export file', () => {
  const text = formatExport([[drafts, [draft('a', 'é'), draft('b')]]]);
  const load = async (store, content) => describeImport(await importFile(store, new Blob([content]), COLLECTIONS));

  test('merges once, and keeps a local record that differs', async () => {
    const store = new Store();
    await store.put(drafts, draft('a', 'local'));
    expect(await load(store, text)).toBe('Added 1 draft. Kept both versions of 1 draft.');
    for (const again of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, 'utf16le')]) {
      expect(await load(store, again)).toBe('Nothing new. You already had 2 drafts.');
    }
    expect(await codes(store)).toEqual(['local', 'one', 'é']);
    expect(await store.get(drafts, 'a')).toEqual(draft('a', 'local'));
  });

  test('a collection can merge by its own rule', async () => {
    const best = { ...scores, onClash: (local, other) => (other.points > local.points ? other : undefined) };
    const store = new Store();
    await store.put(best, { id: 'a', points: 1 });
    const report = await importFile(store, new Blob([formatExport([[best, [{ id: 'a', points: 5 }]]])]), [best]);
    expect([describeImport(report), await store.all(best)]).toEqual(['Updated 1 score.', [{ id: 'a', points: 5 }]]);
  });

  test("a collection's own step follows any file, and if it fails nothing is written", async () => {
    const afterLoad = async (records, [[, loaded]]) => records.put(scores, { id: 'loaded', points: loaded.length });
    const store = new Store();
    const failing = importFile(store, new Blob([text]), [drafts, { ...scores, afterLoad: fail('Error') }]);
    await expect(failing).rejects.toThrow('No.');
    expect(await store.all(drafts)).toEqual([]);
    await importFile(store, new Blob([text]), [drafts, { ...scores, afterLoad }]);
    expect(await store.all(scores)).toEqual([{ id: 'loaded', points: 2 }]);
  });

  test('that cannot be read may be a folder', async () => {
    const folder = { size: 0, arrayBuffer: async () => fail('NotFoundError')() };
    await expect(importFile(new Store(), folder, [])).rejects.toThrow('The file could not be read. Is it a folder?');
  });

  test.each([
    ['cut short', () => text.slice(0, -30)],
    ['is empty', () => ''],
    ['not a file that Turtleboard saved', () => '{"name":"other"}'],
    ['not a file that Turtleboard saved', () => 'c2 d1'],
    ['It is in format 2', () => text.replace('"version":1', '"version":2')],
    ['It holds "kites"', () => text.replace('"drafts"', '"kites"')],
    ['draft 2 is damaged: its "code"', () => text.replace('"one"', '1')],
    ['two of its drafts', () => text.replace('"id":"b"', '"id":"a"')],
    ['over 50 MB', () => new Uint8Array(50 * 2 ** 20 + 1)],
  ])('is refused, with nothing written: %s', async (cause, content) => {
    const store = new Store();
    await expect(load(store, content())).rejects.toThrow(cause);
    expect(await store.all(drafts)).toEqual([]);
  });

  test('with any damage, gives records or a TurtleboardError', () => {
    const outcomes = new Set();
    const patch = fc.oneof(fc.json(), fc.string({ unit: 'binary' }));
    const parseDamaged = (at, length, inserted) => {
      try {
        parseExport(Buffer.from(text.slice(0, at) + inserted + text.slice(at + length)), COLLECTIONS);
        outcomes.add('records');
      } catch (error) {
        outcomes.add(error.name);
      }
    };
    fc.assert(fc.property(fc.nat(text.length), fc.nat(4), patch, parseDamaged), { seed: 1, numRuns: 3000 });
    expect(outcomes).toEqual(new Set(['records', 'TurtleboardError']));
  });
});

describe('drafts', () => {
  function openTab() {
    vi.resetModules();
    return import('../../src/site/storage/drafts.ts');
  }

  test('saves that overlap are no conflict', async () => {
    const tab = await openTab();
    const first = await tab.createDraft('Kite', '');
    await Promise.all(['a', 'ab', 'abc'].map((code) => tab.saveDraft({ ...first, code })));
    expect(await tab.listDrafts()).toMatchObject([{ id: first.id, name: 'Kite', code: 'abc' }]);
  });

  test("saves over another tab's change go to one copy", async () => {
    const [here, there] = [await openTab(), await openTab()];
    const first = await here.createDraft('Kite', '');
    await there.saveDraft({ ...first, code: 'theirs' });
    const [copy] = await Promise.all(['a', 'ab'].map((code) => here.saveDraft({ ...first, code })));
    await here.saveDraft({ ...copy, code: 'abc' });
    const all = (await here.listDrafts()).map(({ name, code }) => `${name}: ${code}`);
    expect(all.sort()).toEqual(['Kite (copy): abc', 'Kite: theirs']);
  });

  test('saves that were queued from several revisions make one copy, and a later clash spares it', async () => {
    const [here, there] = [await openTab(), await openTab()];
    const revisions = [await here.createDraft('Kite', '')];
    for (let i = 0; i < 5; i++) revisions.push(await here.saveDraft({ ...revisions.at(-1), code: `old ${i}` }));
    const theirs = await there.saveDraft({ ...revisions.at(-1), code: 'theirs' });
    await Promise.all(revisions.map((draft, i) => here.saveDraft({ ...draft, code: `mine ${i}` })));
    const all = async () => (await here.listDrafts()).map(({ code }) => code).sort();
    expect(await all()).toEqual(['mine 5', 'theirs']);
    await there.saveDraft({ ...theirs, code: 'theirs again' });
    await here.saveDraft({ ...theirs, code: 'mine again' });
    expect(await all()).toEqual(['mine 5', 'mine again', 'theirs again']);
  });

  test('a deleted draft can be restored', async () => {
    const tab = await openTab();
    const first = await tab.createDraft('Kite', 'a');
    await tab.deleteDraft(first.id);
    expect(await tab.listDrafts()).toEqual([]);
    await tab.restoreDraft(first);
    expect(await tab.listDrafts()).toEqual([first]);
  });

  test('a save that never reached the database is finished by the next page', async () => {
    const storage = stubLocalStorage();
    const before = await openTab();
    const first = await before.createDraft('Kite', '');
    vi.spyOn((await import('../../src/site/storage/store.ts')).store, 'transact').mockReturnValue(
      new Promise(() => {}),
    );
    before.saveDraft({ ...first, code: 'typed' });
    expect(await (await openTab()).listDrafts()).toMatchObject([{ id: first.id, code: 'typed' }]);
    expect(Object.keys(storage)).toEqual([]);
  });
});

describe('a journal', () => {
  async function openJournal(notes = {}) {
    const storage = Object.assign(stubLocalStorage(), notes);
    vi.resetModules();
    const { Journal, tab } = await import('../../src/site/storage/journal.ts');
    const { store } = await import('../../src/site/storage/store.ts');
    const journal = new Journal({
      prefix: 'test:',
      parse: (note) => scores.schema.parse(note),
      timeOf: ({ points }) => points,
      write: async (records, score) => records.put(scores, score),
    });
    return { journal, tab, store, storage };
  }
  const noteOf = (points) => JSON.stringify({ id: 'a', points });

  test('finishes saves from the oldest on, and leaves a damaged note alone', async () => {
    const notes = { 'test:x:a': noteOf(3), 'test:y:a': noteOf(1), 'test:z:a': '{"id"', 'other:x:a': noteOf(9) };
    const { journal, store, storage } = await openJournal(notes);
    journal.recover();
    expect(await store.all(scores)).toEqual([{ id: 'a', points: 3 }]);
    expect(Object.keys(storage)).toEqual(['test:z:a', 'other:x:a']);
  });

  test('keeps the note of a later save, and of one that storage did not take', async () => {
    const { journal, tab, storage } = await openJournal();
    const [first, second] = [1, 2].map((points) => journal.save('a', { id: 'a', points }));
    await first;
    expect({ ...storage }).toEqual({ [`test:${tab}:a`]: noteOf(2) });
    await second;
    expect({ ...storage }).toEqual({});
    fillStorage();
    await journal.save('a', { id: 'a', points: 3 });
    expect({ ...storage }).toEqual({ [`test:${tab}:a`]: noteOf(3) });
  });

  test('saves where a note is refused, and then drops the older note', async () => {
    const { journal, tab, store, storage } = await openJournal();
    storage[`test:${tab}:a`] = noteOf(1);
    vi.spyOn(Object.getPrototypeOf(storage), 'setItem').mockImplementation(fail('QuotaExceededError'));
    await journal.save('a', { id: 'a', points: 2 });
    expect([await store.all(scores), { ...storage }]).toEqual([[{ id: 'a', points: 2 }], {}]);
  });

  test("forgets every tab's notes of one record, and of no other", async () => {
    const { journal, storage } = await openJournal({ 'test:x:a': '', 'test:y:a': '', 'test:x:b:a': '' });
    journal.forget('a');
    expect(Object.keys(storage)).toEqual(['test:x:b:a']);
  });
});

test('CSV writes a date as a date, and puts no apostrophe before a sum or a row of tiles', () => {
  const row = [new Date('2026-03-14T09:05:07.900Z'), '(1 + 2) − 3 + 24', '100 75 3 1'];
  expect(toCSV([row])).toBe('\ufeff2026-03-14 09:05:07,"(1 + 2) − 3 + 24","100 75 3 1"\r\n');
});

test('CSV keeps text from being read as a formula or a date', () => {
  expect(toCSV([['a "b",\nc', -3, null], ['(75 + 3) × 9']])).toBe('\ufeff"a ""b"",\nc",-3,\r\n"(75 + 3) × 9"\r\n');
  for (const cell of [
    '=A1',
    ' +x',
    '-x',
    '@x',
    '\tx',
    '3/4',
    '9 - 1',
    '007',
    '1 2 3',
    '1 100 100 100',
    '+ 1 + 2',
    '1e5',
    'Mar 3',
    '2026-03-14 10:00',
    'true',
  ]) {
    expect(toCSV([[cell]])).toBe(`\ufeff"'${cell}"\r\n`);
  }
});
