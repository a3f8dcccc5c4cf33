import { stubLocalStorage } from './local-storage.ts';
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { rateHand } from '../../src/numbers/rate-hand.ts';
import { historyCSV } from '../../src/site/pages/make24/records/spreadsheet.ts';
import { classOf, formatTime, slowestHands, statsOf, timesByKind } from '../../src/site/pages/make24/records/times.ts';

const playOf = (tiles, ...steps) => ({
  puzzle: { tiles, target: 24, rules: 'make24' },
  steps: steps.map(([left, op, right]) => ({ left, op, right })),
});
const PRODUCT = playOf([1, 2, 3, 4], [0, '*', 1], [4, '*', 2], [5, '*', 3]);
const QUOTIENT = playOf([1, 2, 3, 4], [1, '/', 0], [4, '*', 2], [5, '*', 3]);
const FRACTION = playOf([3, 3, 8, 8], [2, '/', 0], [1, '-', 4], [3, '/', 5]);
const upTo = (count, play = PRODUCT) => ({ ...play, steps: play.steps.slice(0, count) });
const attempt = (more = {}) => ({
  id: 'a',
  history: 'first',
  mode: 'competitive',
  play: PRODUCT,
  milliseconds: 5000,
  helped: false,
  own: false,
  ...more,
});
const game = (more = {}) => attempt({ finishedAt: 1000, ...more });
const fileOf = (collections) => new Blob([JSON.stringify({ format: 'turtleboard', version: 1, collections })]);

async function openTab() {
  vi.resetModules();
  const records = {
    ...(await import('../../src/site/pages/make24/records/saving.ts')),
    ...(await import('../../src/site/pages/make24/records/edits.ts')),
    ...(await import('../../src/site/pages/make24/records/histories.ts')),
  };
  const { COLLECTIONS } = await import('../../src/site/collections/all.ts');
  const { store } = await import('../../src/site/storage/store.ts');
  const { importFile, describeImport } = await import('../../src/site/storage/transfer.ts');
  const { exportStore, formatExport } = await import('../../src/site/storage/export-file.ts');
  return {
    ...records,
    store,
    all: (name) => store.all({ name: `make24-${name}` }),
    load: async (file) => describeImport(await importFile(store, file, COLLECTIONS)),
    saveAll: () => exportStore(store),
    save: async (id = 'first') => new Blob([formatExport(await records.historySubset(id))]),
  };
}

function newBrowser() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  stubLocalStorage();
}

beforeEach(newBrowser);
afterEach(() => vi.restoreAllMocks());

describe('the game in hand', () => {
  test('goes into the history once, and a late save does not bring it back', async () => {
    const tab = await openTab();
    await Promise.all([tab.keep(attempt({ play: upTo(2) })), tab.keep(attempt({ play: upTo(1) }))]);
    expect(await tab.all('paused')).toMatchObject([{ id: 'a', play: upTo(1) }]);
    await Promise.all([tab.finish(attempt()), tab.finish(attempt()), tab.keep(attempt({ milliseconds: 6000 }))]);
    expect(await tab.all('paused')).toEqual([]);
    expect(await tab.all('games')).toMatchObject([attempt()]);
    expect(await tab.all('log')).toMatchObject([{ text: 'Game added: 1 2 3 4 in 5.0 s, competitive' }]);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test.each([
    ['keep', 'paused'],
    ['finish', 'games'],
  ])('a %s that a reload cut off is done by the next page', async (call, into) => {
    const before = await openTab();
    await before.keep(attempt({ play: upTo(1) }));
    vi.spyOn(before.store, 'transact').mockReturnValue(new Promise(() => {}));
    before[call](attempt());
    const after = await openTab();
    expect(await after.all(into)).toMatchObject([attempt()]);
    expect([...(await after.all('paused')), ...(await after.all('games'))]).toHaveLength(1);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test('is one game in two tabs: it ends once, with the most time and any help', async () => {
    const [here, there] = [await openTab(), await openTab()];
    await here.keep(attempt({ play: upTo(0) }));
    await there.keep(attempt({ play: upTo(1), milliseconds: 9000, helped: true }));
    await here.keep(attempt({ play: upTo(1, QUOTIENT) }));
    expect(await here.all('paused')).toMatchObject([{ play: upTo(1, QUOTIENT), milliseconds: 9000, helped: true }]);
    here.finish(attempt({ play: QUOTIENT }));
    await here.all('games');
    await there.keep(attempt({ play: upTo(2) }));
    there.finish(attempt());
    expect(await there.all('games')).toMatchObject([{ play: QUOTIENT, milliseconds: 9000, helped: true }]);
    expect(await there.all('paused')).toEqual([]);
    expect(await there.all('log')).toHaveLength(1);
  });
});

test('deleting and moving are logged and can be undone', async () => {
  const tab = await openTab();
  await tab.load(fileOf({ 'make24-games': [game(), game({ id: 'b', mode: 'recreational' })] }));
  const before = await tab.all('games');
  const unmove = await tab.moveGames(['a', 'b'], 'recreational');
  expect(await tab.all('games')).toMatchObject([{ mode: 'recreational' }, { mode: 'recreational' }]);
  const undelete = await tab.deleteGames(['a', 'b', 'gone']);
  expect(await tab.all('games')).toEqual([]);
  await undelete();
  await unmove();
  expect(await tab.all('games')).toEqual(before);
  expect((await tab.all('log')).sort((a, b) => a.at - b.at).map(({ text }) => text)).toEqual([
    'Game moved to recreational: 1 2 3 4',
    '2 games deleted',
    '2 games restored',
    'Game moved back to competitive: 1 2 3 4',
  ]);
});

describe('a file', () => {
  test('adds nothing again after its games were moved or finished', async () => {
    const tab = await openTab();
    await tab.finish(attempt());
    await tab.keep(attempt({ id: 'b', play: upTo(1) }));
    const file = await tab.save();
    await tab.moveGames(['a'], 'recreational');
    await tab.finish(attempt({ id: 'b' }));
    const before = await tab.saveAll();
    expect(await tab.load(file)).toMatch(/^Nothing new/);
    const { 'make24-settings': _, ...after } = JSON.parse(await tab.saveAll()).collections;
    expect(after).toEqual(JSON.parse(before).collections);
  });

  test('ends a paused game that was finished elsewhere', async () => {
    const tab = await openTab();
    await tab.keep(attempt({ play: upTo(1) }));
    await tab.load(fileOf({ 'make24-games': [game()] }));
    expect(await tab.all('paused')).toEqual([]);
  });

  test('opens its history in another browser, and keeps the one that was there', async () => {
    const here = await openTab();
    const { id } = await here.startHistory(' Spring ');
    await here.finish(attempt({ history: id }));
    const file = await here.save(id);
    newBrowser();
    const there = await openTab();
    await there.finish(attempt({ id: 'b' }));
    await there.load(file);
    expect(await there.all('settings')).toEqual([{ id: 'history', value: id }]);
    expect((await there.all('histories')).map(({ name }) => name).sort()).toEqual(['My history', 'Spring']);
  });

  test.each([
    ['is unfinished', upTo(2)],
    ['makes 10', playOf([1, 2, 3, 4], [0, '+', 1], [4, '+', 2], [5, '+', 3])],
    ['uses a tile twice', playOf([1, 2, 3, 4], [0, '*', 1], [4, '*', 2], [5, '*', 2])],
    ['divides by 0', playOf([1, 1, 3, 8], [0, '-', 1], [2, '/', 4], [5, '*', 3])],
    ['has a tile below 0', playOf([-1, -2, 3, 4], [0, '*', 1], [4, '*', 2], [5, '*', 3])],
  ])('is refused whole if a game %s', async (_, play) => {
    const tab = await openTab();
    const loading = tab.load(fileOf({ 'make24-games': [game(), game({ id: 'b', play })] }));
    await expect(loading).rejects.toThrow('game 2 is damaged: its "play"');
    expect(await tab.all('games')).toEqual([]);
  });

  test('of format 1 opens whole', async () => {
    const text = readFileSync('tests/fixtures/export-v1.json', 'utf8');
    const tab = await openTab();
    expect(await tab.load(new Blob([text]))).toBe(
      'Added 1 draft, 4 games, 2 histories, 7 log entries, 1 paused game, 2 Make 24 settings, 1 round, and 2 settings.',
    );
    expect(JSON.parse(await tab.saveAll())).toEqual(JSON.parse(text));
  });
});

describe('times', () => {
  const uncounted = [{ helped: true }, { own: true }, { retryOf: 'a' }].map((mark) =>
    game({ ...mark, milliseconds: 1 }),
  );

  test('helped games, retries and own numbers do not count', () => {
    expect(statsOf(uncounted)).toEqual({ count: 0 });
    expect(statsOf([...uncounted, game(), game({ milliseconds: 8000 })])).toEqual({
      count: 2,
      best: 5000,
      average: 6500,
    });
  });

  test('a class agrees with the time that is shown', () => {
    const shown = (milliseconds) =>
      `${formatTime(milliseconds)} ${classOf(game({ milliseconds }), { quick: 15, steady: 60 })}`;
    expect([15_099, 15_100, 59_999, 60_100, 3_723_000].map(shown)).toEqual([
      '15.0 s quick',
      '15.1 s steady',
      '59.9 s steady',
      '1:00.1 slow',
      '1:02:03 slow',
    ]);
  });

  test("a kind is the hand's, whatever the method", () => {
    const divided = playOf([1, 7, 13, 13], [2, '*', 3], [4, '-', 0], [5, '/', 1]);
    expect(rateHand(divided.puzzle.tiles).needs).toBe('division');
    const games = [PRODUCT, QUOTIENT, divided, FRACTION].map((play, i) => game({ play, milliseconds: 1000 * (i + 1) }));
    expect(timesByKind([...games, ...uncounted])).toEqual([
      { needs: 'nothing', count: 2, best: 1000, average: 1500 },
      { needs: 'division', count: 1, best: 3000, average: 3000 },
      { needs: 'fraction', count: 1, best: 4000, average: 4000 },
    ]);
  });

  test('a slow hand that has since been mastered is no longer the slowest', () => {
    const games = [game({ milliseconds: 90_000 }), game({ id: 'b', play: FRACTION })];
    expect(slowestHands(games, 1)).toMatchObject([{ id: 'a' }]);
    const retry = game({ id: 'c', retryOf: 'a', milliseconds: 2000, finishedAt: 2000 });
    expect(slowestHands([...games, retry], 5)).toMatchObject([{ id: 'b' }, { id: 'c' }]);
  });

  test('CSV has the method and the seconds', () => {
    expect(historyCSV([game({ play: FRACTION, level: 'hard', helped: true })]).split('\r\n')[1]).toBe(
      `1970-01-01 00:00:01,"competitive","hard","3 3 8 8","8 ÷ (3 − 8 ÷ 3)",5,"yes","no","no","no"`,
    );
  });
});
