import { allSolutions, reachableTargets, solve, stepsOf } from 'turtleboard';
import { expect, test } from 'vitest';

/** Every ascending choice of `count` faces, with no more of each than `copies` allows. */
function choices(faces, count, copies) {
  if (count === 0 || faces.length === 0) return count === 0 ? [[]] : [];
  const [face, ...rest] = faces;
  const taken = Array.from({ length: Math.min(count, copies(face)) + 1 }, (_, times) => Array(times).fill(face));
  return taken.flatMap((some) => choices(rest, count - some.length, copies).map((more) => [...some, ...more]));
}

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

test("Countdown's published counts", { tags: 'slow' }, () => {
  const [selections, solvable, reachedBy] = [Array(5).fill(0), Array(5).fill(0), Array(1000).fill(0)];
  const [perfect, hopeless] = [[], []];
  for (const tiles of choices([...upTo(10), 25, 50, 75, 100], 6, (face) => (face <= 10 ? 2 : 1))) {
    const [targets, large] = [reachableTargets(tiles), tiles.filter((tile) => tile > 10).length];
    selections[large]++;
    solvable[large] += targets.length;
    for (const target of targets) reachedBy[target]++;
    if (targets.length === 899) perfect.push(tiles);
    if (targets.length === 0) hopeless.push(tiles);
  }
  expect(selections).toEqual([2850, 5808, 3690, 840, 55]);
  expect(solvable).toEqual([1_963_726, 4_966_076, 3_192_103, 693_131, 43_710]);
  expect([perfect.length, hopeless]).toEqual([1226, [[1, 1, 2, 2, 3, 3]]]);
  expect([reachedBy[947], Math.min(...reachedBy.slice(101))]).toEqual([9017, 9017]);
  expect(solve({ tiles: hopeless[0], target: 999 }).value).toBe(81);
  const steps = stepsOf(solve({ tiles: [3, 3, 25, 50, 75, 100], target: 996 }).expression);
  expect(Math.max(...steps.map(({ value }) => Number(value.numerator)))).toBe(99_600);
});

test("Make 24's published counts", () => {
  const hands = choices(upTo(13), 4, () => 4).map((tiles) => ({
    tiles,
    solutions: allSolutions({ tiles, target: 24, rules: 'make24' }),
  }));
  const solvable = hands.filter(({ solutions }) => solutions.length > 0);
  const hasFraction = ({ expression }) => stepsOf(expression).some(({ value }) => value.denominator > 1n);
  expect([hands.length, solvable.length, solvable.filter(({ tiles }) => tiles[3] <= 10).length]).toEqual([
    1820, 1362, 566,
  ]);
  const fractional = solvable
    .filter(({ solutions }) => solutions.every(hasFraction))
    .map(({ tiles }) => tiles.join(' '));
  const published =
    '1 3 4 6,1 4 5 6,1 5 5 5,1 6 6 8,1 8 12 12,2 2 11 11,2 2 13 13,2 3 5 12,2 4 10 10,2 5 5 10,2 7 7 10,3 3 7 7,3 3 8 8,4 4 7 7,5 5 7 11,5 7 7 11';
  expect(fractional.sort()).toEqual(published.split(',').sort());
});
