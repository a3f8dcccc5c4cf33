import { expect, test } from 'vitest';
import { checkWorking, solve } from '../../src/entries/index.ts';
import { dealWorksheet, worksheetAnswers } from '../../src/numbers/worksheet.ts';
import pinned from '../fixtures/seeded-worksheets.json';

const written = ({ tiles, target }) => `${tiles.join(' ')} = ${target}`;
const different = (puzzles) => new Set(puzzles.map(({ tiles, target }) => `${tiles.toSorted()} ${target}`)).size;

test.each(pinned)('seed $seed with $options means the same sheet for ever', ({ seed, options, puzzles }) => {
  expect(dealWorksheet(seed, options as never).puzzles.map(written)).toEqual(puzzles);
});

test('200 puzzles are in range, all different, and each has an exact answer', () => {
  const { puzzles } = dealWorksheet('full', { count: 200, difficulty: 'hard', large: 1 });
  expect(different(puzzles)).toBe(200);
  for (const [i, answer] of worksheetAnswers(puzzles).entries()) {
    expect(checkWorking(puzzles[i], answer)).toMatchObject({ valid: true, exact: true });
    expect(puzzles[i].target).toBeGreaterThanOrEqual(500);
    expect(puzzles[i].tiles.filter((tile) => tile > 10)).toHaveLength(1);
  }
});

test('a longer sheet begins with the shorter one, and a number is the same seed as its text', () => {
  expect(dealWorksheet('5', { count: 20 }).puzzles.slice(0, 7)).toEqual(dealWorksheet(5, { count: 7 }).puzzles);
});

test('a puzzle comes again only when every other has been given', () => {
  const smalls = Array.from({ length: 10 }, (_, i) => i + 1);
  const all = smalls
    .flatMap((a) => smalls.slice(a - 1).map((b) => ({ tiles: [25, 50, 75, 100, a, b], target: 839 })))
    .filter((puzzle) => solve(puzzle).value === 839);
  const { puzzles } = dealWorksheet(3, { count: 70, large: 4, difficulty: { min: 839, max: 839 } });
  expect(puzzles).toHaveLength(70);
  expect([different(puzzles.slice(0, all.length)), different(puzzles)]).toEqual([all.length, all.length]);
});

test('an answer that takes no step says so', () => {
  expect(worksheetAnswers([{ tiles: [100, 2], target: 100 }])).toEqual(['100 is one of the tiles']);
});

test.each([
  [{ count: 201 }, 'too-large'],
  [{ count: 0 }, 'bad-argument'],
  [{ count: 1.5 }, 'bad-argument'],
  [{ large: 5 }, 'bad-argument'],
  [{ difficulty: { min: 9, max: 3 } }, 'bad-puzzle'],
  [{ large: 0, difficulty: { min: 900_000, max: 999_999 } }, 'no-solvable-deal'],
])('%j is refused', (options, code) => {
  expect(() => dealWorksheet(1, options)).toThrow(expect.objectContaining({ code }));
});
