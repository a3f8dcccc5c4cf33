import { expect, test } from 'vitest';
import { randomDeal } from '../../src/numbers/deal.ts';
import { rateHand } from '../../src/numbers/rate-hand.ts';
import { solve } from '../../src/numbers/solve.ts';
import pinned from '../fixtures/seeded-deals.json';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test.each(pinned)('seed $seed with $options keeps its deal', ({ seed, options, puzzle }) => {
  expect(randomDeal(seed, options)).toEqual(puzzle);
});

test('deals are fair to the pool, with the large tiles first', () => {
  const counts = new Map();
  for (const seed of seeds(4000)) {
    const { tiles } = randomDeal(seed, { large: 2 });
    expect(tiles.map((tile) => tile > 10)).toEqual([true, true, false, false, false, false]);
    for (const tile of tiles) {
      expect(tiles.filter((other) => other === tile).length).toBeLessThanOrEqual(tile > 10 ? 1 : 2);
      counts.set(tile, (counts.get(tile) ?? 0) + 1);
    }
  }
  expect(counts.size).toBe(14);
  for (const [tile, count] of counts) expect(Math.abs(count - (tile > 10 ? 2000 : 1600))).toBeLessThan(130);
});

test.each([
  ['easy', 101, 500],
  [undefined, 101, 999],
  ['hard', 500, 999],
])('%s targets run from %i to %i', (difficulty, min, max) => {
  const targets = seeds(6000).map((seed) => randomDeal(seed, { difficulty }).target);
  expect([Math.min(...targets), Math.max(...targets)]).toEqual([min, max]);
});

test('solvable deals have an exact answer, even where answers are rare', () => {
  for (const seed of seeds(60)) {
    const puzzle = randomDeal(seed, { large: 0, difficulty: 'hard', solvable: true });
    expect(solve(puzzle).value).toBe(puzzle.target);
  }
  const { tiles, target } = randomDeal(1, { large: 0, difficulty: { min: 518_000, max: 999_999 }, solvable: true });
  expect([tiles.toSorted((a, b) => a - b), target]).toEqual([[8, 8, 9, 9, 10, 10], 518_400]);
  for (const seed of seeds(10)) {
    const puzzle = randomDeal(seed, { difficulty: { min: 900_000, max: 900_000 }, solvable: true });
    expect(solve(puzzle).value).toBe(900_000);
  }
});

test.each([
  [{ large: 0, difficulty: { min: 500_000, max: 518_399 }, solvable: true }, 'No deal with 0 large tiles'],
  [{ large: 5 }, 'but got 5'],
  [{ larg: 1 }, 'Did you mean "large"?'],
  [{ difficulty: { min: 5 } }, 'The highest target'],
  [{ solvable: 'yes' }, 'true or false'],
  [{ rules: 'make24', large: 1 }, 'no large tiles'],
  [{ rules: 'make24', difficulty: { min: 1, max: 2 } }, "Make 24's difficulty"],
])('%j is refused', (options, cause) => expect(() => randomDeal(1, options)).toThrow(cause));

test.each(['easy', 'medium', 'hard'])('a %s hand is of that level', (difficulty) => {
  for (const seed of seeds(20)) {
    expect(rateHand(randomDeal(seed, { rules: 'make24', difficulty }).tiles).level).toBe(difficulty);
  }
});

test('every hand keeps its level, and the 16 that need a fraction are hard', () => {
  const hands = (count, low) =>
    count === 0 ? [[]] : seeds(14 - low).flatMap((i) => hands(count - 1, low + i).map((rest) => [low + i, ...rest]));
  const kinds = hands(4, 1).flatMap((tiles) => rateHand(tiles) ?? []);
  expect(kinds).toHaveLength(1362);
  expect(kinds.filter(({ needs }) => needs === 'fraction').map(({ level }) => level)).toEqual(Array(16).fill('hard'));
  const sizes = ['easy', 'medium', 'hard'].map((wanted) => kinds.filter(({ level }) => level === wanted).length);
  expect(sizes).toEqual([537, 672, 153]);
});
