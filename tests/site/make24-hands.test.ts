import { expect, test } from 'vitest';
import { randomDeal } from '../../src/numbers/deal.ts';
import { formatExpression } from '../../src/numbers/expression.ts';
import { rateHand } from '../../src/numbers/rate-hand.ts';
import { allSolutions } from '../../src/numbers/solve.ts';
import { dealHand, dividesOnlyTwins, nextHand } from '../../src/site/pages/make24/play/next-hand.ts';
import { otherSolutions } from '../../src/site/pages/make24/play/other-solutions.ts';
import { puzzleOf } from '../../src/site/pages/make24/play/own-numbers.tsx';
import { stubLocalStorage } from './local-storage.ts';

function handsOf(size, least = 1) {
  if (size === 0) return [[]];
  const firsts = Array.from({ length: 14 - least }, (_, i) => least + i);
  return firsts.flatMap((first) => handsOf(size - 1, first).map((rest) => [first, ...rest]));
}
const HANDS = handsOf(4);

function makes24ByTwins(values) {
  if (values.length === 1) return values[0] === 24;
  return values.some((a, i) =>
    values.some((b, j) => {
      const rest = values.filter((_, k) => k !== i && k !== j);
      const results = a === b && a !== 0 ? [a + b, a - b, a * b, 1] : [a + b, a - b, a * b];
      return i !== j && results.some((result) => makes24ByTwins([...rest, result]));
    }),
  );
}

test('of all 1,820 hands, the hard ones passed over are those that a search can solve by dividing only twins', () => {
  expect(HANDS).toHaveLength(1820);
  const hard = HANDS.filter((tiles) => rateHand(tiles)?.level === 'hard');
  const passed = hard.filter((tiles) => dividesOnlyTwins(puzzleOf(tiles)));
  expect(passed).toEqual(hard.filter(makes24ByTwins));
  expect(passed.map(String)).toEqual(expect.arrayContaining(['5,5,5,5', '1,12,13,13']));
  expect(hard.length - passed.length).toBe(87);
});

test.each(['easy', 'medium', 'hard'])(
  '%s deals the hand of each seed in turn, unless it is hard only in name',
  (level) => {
    const bySeed = Array.from(
      { length: 12 },
      (_, seed) => randomDeal(seed, { rules: 'make24', difficulty: level }).tiles,
    );
    const kept = bySeed.filter((tiles) => level !== 'hard' || !makes24ByTwins(tiles));
    let seed = 0;
    expect(kept.map(() => nextHand(level, () => seed++))).toEqual(kept);
    expect(kept.length < bySeed.length).toBe(level === 'hard');
  },
);

test.each([
  ['1 8 3 13', []],
  ['1 1 11 13', []],
  ['6 7 12 12', []],
  ['2 2 3 8', ['(8 + 3) × 2 + 2']],
  ['1 6 8 9', ['9 + 8 + 6 + 1', '8 ÷ (1 − 6 ÷ 9)']],
])('%s lists no solution again with a step that changes nothing in another place', (text, others) => {
  const puzzle = puzzleOf(text.split(' ').map(Number));
  expect(otherSolutions(puzzle, allSolutions(puzzle)[0].expression).map(formatExpression)).toEqual(others);
});

test('over all hands, 3,537 solutions are listed as 3,017', () => {
  let [found, listed] = [0, 0];
  for (const puzzle of HANDS.map(puzzleOf)) {
    const solutions = allSolutions(puzzle);
    found += solutions.length;
    if (solutions.length > 0) listed += 1 + otherSolutions(puzzle, solutions.at(-1).expression).length;
  }
  expect([found, listed]).toEqual([3537, 3017]);
});

test('no hand comes twice in 50 hard deals', () => {
  stubLocalStorage();
  const hands = Array.from({ length: 50 }, () => String(dealHand('competitive', 'hard').toSorted((a, b) => a - b)));
  expect(new Set(hands).size).toBe(50);
});
