import { stubLocalStorage } from './local-storage.ts';
import 'fake-indexeddb/auto';
import { describe, expect, test, vi } from 'vitest';
import { rounds, versusSettings } from '../../src/site/collections/versus.ts';
import { currentMatch, matchNumbers, settleRound, totalsOf, winnerOf } from '../../src/site/pages/versus/match.ts';
import { roundsToCSV } from '../../src/site/pages/versus/spreadsheet.ts';
import {
  declaredAs,
  EMPTY_TABLE,
  newHand,
  parseTable,
  withDeal,
  withLinkedPuzzle,
  withResult,
  workingOf,
} from '../../src/site/pages/versus/table.ts';
import { remarkOn } from '../../src/site/pages/versus/wording.ts';
import { formatExport } from '../../src/site/storage/export-file.ts';
import { importFile, parseExport } from '../../src/site/storage/transfer.ts';

const PUZZLE = { tiles: [75, 3, 9, 4, 10, 1], target: 706 };
const EXACT = '(75 + 3) × 9 + 4';
const round = (player, { rachel = EXACT, target = 706, ...stamp } = {}) =>
  settleRound({ id: 'r', match: 'm', playedAt: 0, ...stamp }, { ...PUZZLE, target }, { player, rachel });

test.each([
  [EXACT, EXACT, 706, [10, 10], 'both'],
  ['(75 + 3) × 9', EXACT, 706, [0, 10], 'rachel'],
  ['', EXACT, 706, [0, 10], 'rachel'],
  [EXACT, EXACT, 711, [7, 7], 'both'],
  ['', EXACT, 716, [0, 5], 'rachel'],
  [EXACT, EXACT, 717, [0, 0], 'neither'],
  [EXACT, '75 × 9', 706, [10, 0], 'player'],
])('%j against %j for %i scores %j', (player, rachel, target, points, winner) => {
  const played = round(player, { rachel, target });
  expect([played.player.points, played.rachel.points]).toEqual(points);
  expect(winnerOf(played)).toBe(winner);
});

test('a pass has no value, and an illegal working is refused', () => {
  expect(round(' \n').player).toEqual({ working: '', value: null, points: 0 });
  expect(() => round('75 ÷ 4')).toThrow('not a whole number');
});

test('Rachel says so only when the target is out of reach', () => {
  expect(remarkOn(round('', { target: 711 }))).toContain('cannot make 711');
  expect(remarkOn(round(''))).not.toContain('cannot');
});

test('totals are per match, and matches are numbered as they began', () => {
  const all = [round('', { match: 'a', playedAt: 9 }), round(EXACT, { playedAt: 20 }), round('', { playedAt: 1 })];
  expect(totalsOf(all, 'm')).toEqual({ player: 10, rachel: 20, rounds: 2 });
  expect(Object.fromEntries(matchNumbers(all))).toEqual({ m: 1, a: 2 });
});

describe('the current match', () => {
  const EARLY = round('', { id: 'early', match: 'a', playedAt: 10 });
  const LATE = round('', { id: 'late', match: 'b', playedAt: 20 });
  const setting = (value, changedAt) => ({ id: 'match', value, changedAt });

  async function browserWith(played, stored = []) {
    vi.resetModules();
    vi.stubGlobal('indexedDB', new IDBFactory());
    stubLocalStorage();
    const { store } = await import('../../src/site/storage/store.ts');
    await Promise.all([store.put(rounds, played), store.put(versusSettings, stored)]);
    const current = async () => currentMatch(await store.all(rounds), await store.get(versusSettings, 'match'));
    return { store, current };
  }

  test.each([
    ['an ended match stays ended in a new browser', [], [], [LATE], [setting('new', 30)], 'new'],
    ['old rounds leave a new match as it is', [LATE], [setting('new', 30)], [EARLY], [], 'new'],
    ['an old file leaves the match as it is', [LATE], [setting('b', 20)], [EARLY], [setting('a', 10)], 'b'],
    ['it does so where none was stored', [LATE], [], [EARLY], [setting('a', 10)], 'b'],
    ['a later file moves the match on', [EARLY], [setting('a', 10)], [LATE], [setting('b', 20)], 'b'],
    ["with none in either, it is the latest round's", [], [], [EARLY, LATE], [], 'b'],
  ])('%s', async (_, played, stored, loaded, loadedMatch, expected) => {
    const { store, current } = await browserWith(played, stored);
    const file = formatExport([
      [rounds, loaded],
      [versusSettings, loadedMatch],
    ]);
    await importFile(store, new Blob([file]), [rounds, versusSettings]);
    expect(await current()).toBe(expected);
  });

  test.each([
    ['["a"]', /^b$/],
    ['["a","b"]', /^\w{21}$/],
  ])("version 1.1's list of ended matches, %s, is migrated", async (ended, expected) => {
    const { current } = await browserWith([EARLY, LATE]);
    localStorage.setItem('turtleboard:versus:ended', ended);
    await (await import('../../src/site/pages/versus/saving.ts')).migrateEndedMatches();
    expect(await current()).toMatch(expected);
    expect(Object.keys(localStorage)).toEqual([]);
  });
});

test('a puzzle is scored once, and once more each time that it is played again', () => {
  const [first, second] = [round('', { id: 'first' }), round(EXACT, { id: 'second' })];
  const again = parseTable(JSON.stringify(withDeal(EMPTY_TABLE, PUZZLE, ['first']))).hand;
  expect(declaredAs([round('', { target: 707 })], newHand(PUZZLE, 'type'))).toBeUndefined();
  expect(declaredAs([first], newHand(PUZZLE, 'type'))).toBe(first);
  expect(declaredAs([first], again)).toBeUndefined();
  expect(declaredAs([first, second], again)).toBe(second);
});

test('tapping declares the nearest tile, which need not be the last one made', () => {
  const hand = { ...newHand(PUZZLE, 'tap'), typed: '75 + 1' };
  expect(workingOf(hand)).toBe('');
  const steps = [
    { left: 0, op: '*', right: 2 },
    { left: 1, op: '+', right: 3 },
  ];
  expect(workingOf({ ...hand, play: { puzzle: PUZZLE, steps } })).toBe('75 × 9');
  expect(workingOf({ ...hand, entry: 'type' })).toBe('75 + 1');
});

test('the link of the puzzle on the table changes nothing, and another link deals', () => {
  const table = { ...EMPTY_TABLE, hand: { ...newHand(PUZZLE, 'type'), typed: '75 +' } };
  const over = withResult(table, round(''));
  expect(withLinkedPuzzle(table, { ...PUZZLE })).toBe(table);
  expect(withLinkedPuzzle(over, PUZZLE)).toBe(over);
  expect(withLinkedPuzzle(table, { ...PUZZLE, target: 5 }).hand).toEqual(newHand({ ...PUZZLE, target: 5 }, 'type'));
});

test('a kept table comes back, and a damaged one is an empty one', () => {
  const table = withDeal(EMPTY_TABLE, PUZZLE);
  expect(parseTable(JSON.stringify(table))).toEqual(table);
  const play = { puzzle: PUZZLE, steps: [{ left: 0, op: '+', right: 0 }] };
  for (const text of [null, '{', '7', JSON.stringify({ ...table, hand: { ...table.hand, play } })]) {
    expect(parseTable(text)).toBe(EMPTY_TABLE);
  }
});

test.each([
  ['player', { player: { working: '75 + 75', value: 150, points: 0 } }],
  ['player', { player: { working: '75 + 3', value: 706, points: 0 } }],
  ['rachel', { rachel: { working: EXACT, value: 706, points: 99 } }],
  ['tiles', { tiles: [] }],
  ['rachel', { rachel: null }],
])('a file with a wrong "%s" is refused', (field, damage) => {
  const file = new TextEncoder().encode(formatExport([[rounds, [{ ...round(''), ...damage }]]]));
  expect(() => parseExport(file, [rounds])).toThrow(`round 1 is damaged: its "${field}"`);
});

test('the CSV keeps a working from being read as a date', () => {
  expect(roundsToCSV([round('9/3')]).split('\r\n')[1]).toBe(
    `1970-01-01 00:00:00,1,"75 3 9 4 10 1",706,"'9/3",3,0,"${EXACT}",706,10`,
  );
});
