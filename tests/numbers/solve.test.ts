import fc from 'fast-check';
import { allSolutions, checkWorking, formatExpression, reachableTargets, solve, stepsOf } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { leavesOf } from '../../src/numbers/expression.ts';
import { fraction } from '../../src/numbers/fraction.ts';
import { RULES } from '../../src/numbers/puzzle.ts';
import { solutionsUsing, solveFrom } from '../../src/numbers/solve.ts';
import { stepsToTargets, waysToTargets } from '../../src/numbers/targets.ts';
import deals from '../fixtures/deals.json';
import { errorOf } from '../programs.ts';
import { everyTree, everyValue, nearestValue } from './exhaustive.js';

const tile = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: 1, max: 10 }) },
  fc.constantFrom(25, 50, 75, 100, 997, 1000),
);
const tilesUpTo = (maxLength) => fc.array(tile, { minLength: 1, maxLength, size: 'max' });
const target = fc.oneof(
  fc.integer({ min: 1, max: 60 }),
  fc.integer({ min: 61, max: 999 }),
  fc.integer({ min: 1, max: 999_999 }),
);
const written = (puzzle) => allSolutions(puzzle).map(({ expression }) => formatExpression(expression));
const make24 = (...tiles) => ({ tiles, target: 24, rules: 'make24' });

/** The terms of the run at the top of a tree, as [term, 1 or −1]. */
function runOf(tree, ops, sign = 1) {
  if (!ops.includes(tree.op)) return [[tree, sign]];
  return [...runOf(tree.left, ops, sign), ...runOf(tree.right, ops, tree.op === ops[1] ? -sign : sign)];
}

/** The definition of a padded solution, word for word. */
function isPadded(tree) {
  if (!tree.op) return false;
  const isSum = '+-'.includes(tree.op);
  const run = runOf(tree, isSum ? ['+', '-'] : ['*', '/']);
  const total = (terms, side) =>
    terms.reduce((all, [{ value }, sign]) => (sign !== side ? all : isSum ? all + value : all * value), isSum ? 0 : 1);
  const parts = Array.from({ length: 2 ** run.length - 2 }, (_, i) => run.filter((_, bit) => ((i + 1) >> bit) & 1));
  const undone = total(run, -1);
  return (
    run.some(([term]) => isPadded(term) || (!isSum && term.value === 1)) ||
    parts.some((part) => total(part, 1) === total(part, -1)) ||
    run.some(([{ value }, sign]) => sign > 0 && value === (isSum ? 2 * undone : undone * undone))
  );
}

function nameOf(tree) {
  if (!tree.op) return String(tree.tile);
  const ops = '+-'.includes(tree.op) ? ['+', '-'] : ['*', '/'];
  const names = [1, -1].map((way) =>
    runOf(tree, ops)
      .map(([term, sign]) => ops[sign === way ? 0 : 1] + nameOf(term))
      .sort()
      .join(''),
  );
  return `(${ops[0] === '*' && tree.value === 1 ? names.sort()[0] : names[0]})`;
}

function valued(expression) {
  if (!expression.op) return { ...expression, value: expression.tile };
  const value = Number(stepsOf(expression).at(-1).value.numerator);
  return { op: expression.op, left: valued(expression.left), right: valued(expression.right), value };
}

describe('Countdown', () => {
  test.each(deals)('$tiles → $target', ({ tiles, target, distance, fewestTiles, leanSolutions }) => {
    const [best, all] = [solve({ tiles, target }), allSolutions({ tiles, target })];
    expect([Math.abs(best.value - target), leavesOf(best.expression).length]).toEqual([distance, fewestTiles]);
    expect(all.length).toBeGreaterThanOrEqual(leanSolutions);
    expect(all[0]).toEqual(best);
  });

  test.each([
    [[25, 50, 75, 100, 3, 6], 952, 2],
    [[25, 50, 75, 100, 3, 3], 996, 1],
    [[25, 50, 75, 100, 4, 6], 986, 4],
    [[1, 1, 4, 5, 6, 7], 899, 1],
    [[1, 3, 7, 10, 25, 50], 765, 12],
    [[1, 3, 7, 10, 25, 50], 831, 10],
    [[8, 9, 7, 2, 6, 1], 283, 9],
  ])('%j → %d has the published %d solutions', (tiles, target, count) => {
    expect(allSolutions({ tiles, target })).toHaveLength(count);
  });

  test('solve and the targets agree with an exhaustive search', { tags: 'slow' }, () => {
    fc.assert(
      fc.property(tilesUpTo(6), target, (tiles, target) => {
        const { value, expression } = solve({ tiles, target });
        const values = everyValue(tiles);
        expect(nearestValue({ tiles, target }, values)).toMatchObject({ value, steps: stepsOf(expression).length });
        const reached = [...values].filter(([value]) => value <= 5000).sort(([a], [b]) => a - b);
        expect([...stepsToTargets(tiles, { min: 1, max: 5000 })]).toEqual(reached);
      }),
      { seed: 11, numRuns: 120 },
    );
  });

  test('allSolutions lists just what the definitions leave of every tree there is', { tags: 'slow' }, () => {
    fc.assert(
      fc.property(tilesUpTo(5), fc.integer({ min: 1, max: 120 }), (tiles, target) => {
        const { distance } = nearestValue({ tiles, target });
        const trees = everyTree(tiles, (value) => value > 0 && Number.isInteger(value)).flat();
        const names = trees.filter((tree) => Math.abs(tree.value - target) === distance && !isPadded(tree)).map(nameOf);
        const listed = allSolutions({ tiles, target }).map(({ expression }) => nameOf(valued(expression)));
        expect(listed.sort()).toEqual([...new Set(names)].sort());
      }),
      { seed: 12, numRuns: 200 },
    );
  });

  test('every solution is legal as written, uses the tiles that it names, and comes after shorter ones', () => {
    fc.assert(
      fc.property(tilesUpTo(6), target, fc.boolean(), (tiles, target, isMake24) => {
        const puzzle = isMake24 ? make24(...tiles.slice(0, 4).map((tile) => tile % 10)) : { tiles, target };
        const solutions = allSolutions(puzzle);
        for (const { value, expression } of solutions) {
          const leaves = leavesOf(expression);
          expect(checkWorking(puzzle, formatExpression(expression))).toMatchObject({ valid: true, value });
          expect([...new Set(leaves.map(({ index }) => index))].map((i) => puzzle.tiles[i])).toEqual(
            leaves.map(({ tile }) => tile),
          );
        }
        const lengths = solutions.map(({ expression }) => stepsOf(expression).length);
        expect(lengths).toEqual(lengths.toSorted());
      }),
      { seed: 13, numRuns: 200 },
    );
  });

  test('large steps are exact', () => {
    const puzzle = { tiles: [964, 819, 742, 978, 504, 861, 764], target: 870_978 };
    expect(checkWorking(puzzle, formatExpression(solve(puzzle).expression))).toMatchObject({
      valid: true,
      exact: true,
    });
    expect(solve({ tiles: Array(7).fill(1000), target: 999_999 }).value).toBe(999_999);
  });

  test('it prefers small numbers and few divisions, and writes them as a person would', () => {
    expect(written({ tiles: [3, 4, 9, 75], target: 706 })[0]).toBe('(75 + 3) × 9 + 4');
    expect(written({ tiles: [100, 25, 9], target: 36 })).toEqual(['100 ÷ 25 × 9']);
    expect(written({ tiles: [100, 2, 25], target: 50 }).slice(0, 2)).toEqual(['25 × 2', '100 ÷ 2']);
  });

  test("a class's questions", () => {
    const tiles = [1, 3, 7, 10, 25, 50];
    const ways = waysToTargets(tiles, { min: 760, max: 835 });
    expect([ways.get(765), ways.has(831)]).toEqual([12, false]);
    const using = allSolutions({ tiles, target: 765 }).filter(({ expression }) =>
      leavesOf(expression).some(({ tile }) => tile === 1),
    );
    expect(solutionsUsing({ tiles, target: 765 }, 1)).toEqual(using);
    expect(solutionsUsing({ tiles: [10, 5], target: 5 }, 10).map(({ value }) => value)).toEqual([2]);
    expect(reachableTargets([1, 2, 3], { min: 5, max: 20 })).toEqual([5, 6, 7, 8, 9]);
  });
});

describe('Make 24', () => {
  test('fractions are exact', () => {
    expect(written(make24(3, 3, 8, 8))).toEqual(['8 ÷ (3 − 8 ÷ 3)']);
    expect(stepsOf(solve(make24(3, 3, 8, 8)).expression).map(({ text }) => text)).toEqual([
      '8 ÷ 3 = 8/3',
      '3 − 8/3 = 1/3',
      '8 ÷ (1/3) = 24',
    ]);
    expect(solve(make24(1, 1, 1, 1))).toBeUndefined();
  });

  test('× 1 and ÷ 1 are the same, and so are two signs turned round', () => {
    expect(written(make24(6, 4, 1))).toEqual(['6 × 4 × 1']);
    expect(written(make24(9, 1, 5, 2)).filter((text) => /^\(.*\) × \(.*\)$/.test(text))).toEqual(['(9 − 1) × (5 − 2)']);
    expect(written(make24(24, 5, 5)).sort()).toEqual(['24 − 5 + 5', '5 ÷ 5 × 24']);
  });

  test('it finds a solution just when some tree does, with zeros and negative steps too', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: -3, max: 13 }), { minLength: 1, maxLength: 4, size: 'max' }),
        fc.integer({ min: 1, max: 30 }),
        (values, target) => {
          const exists = everyTree(values, Number.isFinite)
            .at(-1)
            .some(({ value }) => Math.abs(value - target) < 1e-9);
          expect(
            solveFrom(
              values.map((value) => fraction(value)),
              target,
              RULES.make24,
            ) !== undefined,
          ).toBe(exists);
        },
      ),
      { seed: 14, numRuns: 400 },
    );
  });
});

test.each([
  [{ tiles: [], target: 5 }, 'no tiles'],
  [{ tiles: [1, -1], target: 5 }, 'Tile 2'],
  [{ tiles: [2.5], target: 5 }, '2.5'],
  [{ tiles: ['abc'], target: 5 }, '"abc"'],
  [{ tiles: [0], target: 5 }, 'from 1 to 1,000'],
  [{ tiles: [1001], target: 5 }, '1,000'],
  [{ tiles: Array(8).fill(1), target: 5 }, 'at most 7'],
  [make24(1, 2, 3, 4, 5, 6), 'at most 5'],
  [{ tiles: [1], target: 1_000_000 }, '999,999'],
  [{ tiles: [1] }, 'The target'],
  [null, 'A puzzle is an object'],
])('%j is no puzzle', (puzzle, words) => {
  for (const call of [solve, allSolutions]) {
    expect(errorOf(() => call(puzzle))).toMatchObject({ code: 'bad-puzzle', message: expect.stringContaining(words) });
  }
});
