import { expect, test } from 'vitest';
import { sameSolution } from '../../src/numbers/same-solution.ts';
import { allSolutions } from '../../src/numbers/solve.ts';
import { checkWorking } from '../../src/numbers/working/check-working.ts';

function match(tiles, target, working) {
  const verdict = checkWorking({ tiles, target }, working);
  if (!verdict.valid) throw new Error('The working is not legal.');
  return sameSolution(verdict.expression, allSolutions({ tiles, target }));
}

/** Every legal expression of the tiles, in every order and grouping. */
function* everyWorking(hand) {
  for (const a of hand) {
    for (const b of hand) {
      if (a === b) continue;
      const values = { '+': a.value + b.value, '-': a.value - b.value, '*': a.value * b.value, '/': a.value / b.value };
      for (const [op, value] of Object.entries(values)) {
        if (value <= 0 || !Number.isInteger(value)) continue;
        const made = { value, expression: { op, left: a.expression, right: b.expression } };
        yield made;
        yield* everyWorking([...hand.filter((tile) => tile !== a && tile !== b), made]);
      }
    }
  }
}

test('each listed solution is the same as itself alone', () => {
  const solutions = allSolutions({ tiles: [1, 3, 7, 10, 25, 50], target: 765 });
  expect(solutions.map(({ expression }) => sameSolution(expression, solutions))).toEqual([...Array(12).keys()]);
});

test('order and grouping make no difference', () => {
  for (const working of ['(75 + 3) × 9 − 4', '9 × (3 + 75) − 4']) expect(match([75, 3, 9, 4], 698, working)).toBe(0);
  for (const working of ['100 − (9 − 2)', '2 + 100 − 9']) expect(match([100, 9, 2], 93, working)).toBe(0);
});

test.each([
  [[50, 7, 1], 350, '50 × 7 × 1'],
  [[50, 3, 3], 50, '50 + 3 − 3'],
  [[50, 10, 5], 55, '50 + 10 − 5'],
  [[7, 25, 5, 2], 37, '7 × 25 ÷ 5 + 2'],
])('%j making %i by %s is padded', (tiles, target, working) => {
  expect(match(tiles, target, working)).toBe('padded');
});

test('making a 1 is no padding, and a miss is not listed', () => {
  expect(match([50, 5, 5], 51, '50 + 5 ÷ 5')).toBe(0);
  expect(match([50, 5, 5], 51, '50 + 5')).toBe('unlisted');
});

test.each([
  [[1, 2, 2, 4, 6], 12],
  [[3, 3, 5, 10, 25], 26],
  [[2, 3, 6, 6, 1], 1],
])('every working of %j to %i is listed or padded, and every solution is met', (tiles, target) => {
  const solutions = allSolutions({ tiles, target });
  const hand = tiles.map((tile, index) => ({ value: tile, expression: { tile, index } }));
  const exact = [...hand, ...everyWorking(hand)].filter(({ value }) => value === target);
  const distinct = new Map(exact.map(({ expression }) => [JSON.stringify(expression), expression]));
  const found = new Set([...distinct.values()].map((expression) => sameSolution(expression, solutions)));
  expect(found).toEqual(new Set([...solutions.keys(), 'padded']));
});

test.each([
  [[1, 2, 5, 9], '(9 − 1) × (5 − 2)', '(2 − 5) × (1 − 9)'],
  [[1, 1, 4, 6], '4 × 6 × 1 × 1', '4 ÷ 1 × 6 ÷ 1'],
  [[3, 3, 8, 8], '8 ÷ (3 − 8 ÷ 3)', '8 ÷ (3 − (8 ÷ 3))'],
  [[24, 0, 3, 8], '24 + 0 × (3 − 8)', '24 − (8 − 3) × 0'],
])('under Make 24, %j by %s and by %s is one listed solution', (tiles, ...workings) => {
  const puzzle = { tiles, target: 24, rules: 'make24' } as const;
  const [first, second] = workings.map((working) =>
    sameSolution(checkWorking(puzzle, working).expression, allSolutions(puzzle), 'make24'),
  );
  expect(first).toBeTypeOf('number');
  expect(second).toBe(first);
});
