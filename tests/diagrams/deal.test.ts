import { drawDeal, duration } from 'turtleboard';
import { expect, test } from 'vitest';
import { faultsOf, marksOf, textsOf } from './marks.ts';

const puzzle = { tiles: [100, 25, 3, 3, 7, 10], target: 952 };
const shown = (drawing, time) => textsOf(drawing, time).map(({ text }) => text);
const backs = (drawing, time) => marksOf(drawing, time).filter(({ paint }) => paint.role === 'accent');

test('a deal picks, turns over and sets the target, in three and a half seconds', () => {
  const deal = drawDeal(puzzle);
  const [picked, turned, set] = deal.markers;
  expect(deal.markers.map(({ name }) => name)).toEqual(['Tiles picked', 'Tiles turned over', 'Target set']);
  expect(shown(deal, picked.time)).toEqual([]);
  expect(shown(deal, turned.time)).toEqual(puzzle.tiles.map(String));
  expect(set.time).toBe(duration(deal));
  expect(set.time).toBeCloseTo(3.5);
  expect(deal.description).toBe('The tiles are 100, 25, 3, 3, 7, and 10. The target is 952.');
});

test('24 tiles lie face down, and the large ones come from the top row', () => {
  const deal = drawDeal(puzzle);
  const top = Math.max(...backs(deal, 0).map(({ box }) => box.top));
  const inTopRow = (time) => backs(deal, time).filter(({ box }) => box.top > top - 1).length;
  expect([backs(deal, 0).length, inTopRow(0), inTopRow(deal.markers[0].time)]).toEqual([24, 4, 2]);
});

test('a Make 24 deal turns over its cards', () => {
  const deal = drawDeal({ tiles: [3, 3, 8, 13], target: 24, rules: 'make24' });
  expect(deal.markers.map(({ name }) => name)).toEqual(['Cards dealt', 'Cards turned over']);
  expect(shown(deal, deal.markers[0].time)).toEqual(['Make', '24']);
  expect(shown(deal)).toEqual(['Make', '24', '3', '3', '8', '13']);
});

test.each([
  { tiles: [1], target: 1 },
  { tiles: Array(7).fill(1000), target: 999_999 },
  { tiles: [11, 2], target: 100_000 },
  { tiles: [0], target: 999_999, rules: 'make24' },
  { tiles: [0, 1000, 13, 1, 888], target: 24, rules: 'make24' },
])('$tiles and $target fit', (odd) => {
  const deal = drawDeal(odd, { caption: 'Round 1' });
  const written = shown(deal).join('');
  expect(written).toContain(odd.tiles.join(''));
  expect(written).toContain(String(odd.target));
  // A card's pips are shapes inside its frame.
  expect(faultsOf(deal).filter((fault) => odd.rules !== 'make24' || fault !== 'frame overlaps frame')).toEqual([]);
  expect(faultsOf(deal, 0).filter((fault) => fault.endsWith('cut off'))).toEqual([]);
});

test('refuses what is no puzzle', () => {
  expect(() => drawDeal({ tiles: [], target: 5 })).toThrow('There are no tiles');
  expect(() => drawDeal(puzzle, { captoin: '' })).toThrow('Did you mean "caption"?');
});
