import { checkOptions, describe, TurtleboardError } from '../error.ts';
import { type Random, type Seed, seeded, wholeNumber } from '../random.ts';
import {
  type DealOptions,
  noSolvableDeal,
  randomDeal,
  selectionKey,
  selections,
  TARGET_RANGES,
  upperBoundOf,
} from './deal.ts';
import { formatExpression } from './expression.ts';
import type { Puzzle, Range } from './puzzle.ts';
import { type Solution, solve } from './solve.ts';
import { reachableTargets } from './targets.ts';

// A seed means the same worksheet for ever. docs/inside/formats.md lists every pick from the stream: keep to its order.

export interface WorksheetOptions extends Pick<DealOptions, 'difficulty' | 'large'> {
  count?: number;
}

export interface Worksheet {
  seed: Seed;
  puzzles: Puzzle[];
}

export const USUAL_COUNT = 12;
const MOST_PUZZLES = 200;
const RANDOM_TRIES = 20;

export function checkCount(count: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= MOST_PUZZLES) return;
  const message = `The number of puzzles must be a whole number from 1 to ${MOST_PUZZLES}, but got ${describe(count)}.`;
  throw new TurtleboardError(count > MOST_PUZZLES ? 'too-large' : 'bad-argument', message);
}

/** Solvable Countdown puzzles, all different while the range allows. A longer sheet begins with the shorter one. */
export function dealWorksheet(seed: Seed, options: WorksheetOptions = {}): Worksheet {
  checkOptions('dealWorksheet', options, ['count', 'difficulty', 'large']);
  const { count = USUAL_COUNT, difficulty = 'medium', large } = options;
  checkCount(count);
  const different: Puzzle[] = [];
  for (const puzzle of differentPuzzles(seeded('worksheet', seed), difficulty, large)) {
    if (different.push(puzzle) === count) break;
  }
  return { seed, puzzles: Array.from({ length: count }, (_, i) => different[i % different.length]) };
}

/** The shortest working for each of a sheet's puzzles, such as `(75 + 3) × 9 = 702`. */
export function worksheetAnswers(puzzles: readonly Puzzle[]): string[] {
  return puzzles.map((puzzle) => {
    const { expression, value } = solve(puzzle) as Solution;
    return 'op' in expression ? `${formatExpression(expression)} = ${value}` : `${value} is one of the tiles`;
  });
}

/** Ends only when every solvable puzzle in the range has been given. */
function* differentPuzzles(
  random: Random,
  difficulty: NonNullable<DealOptions['difficulty']>,
  large?: number,
): Generator<Puzzle> {
  const given = new Set<string>();
  for (let misses = 0; misses < RANDOM_TRIES; ) {
    const puzzle = randomDeal(wholeNumber(random, 0, 2 ** 32 - 1), { difficulty, large });
    if (given.has(keyOf(puzzle)) || solve(puzzle)?.value !== puzzle.target) misses++;
    else {
      misses = 0;
      given.add(keyOf(puzzle));
      yield puzzle;
    }
  }
  // New puzzles are rare here. Crossing off each selection that has no more ends the search.
  const range = typeof difficulty === 'string' ? TARGET_RANGES[difficulty] : difficulty;
  const left = (large === undefined ? [0, 1, 2, 3, 4] : [large]).flatMap(selections);
  while (left.length > 0) {
    const place = wholeNumber(random, 0, left.length - 1);
    const tiles = left[place];
    const targets = targetsOf(tiles, range).filter((target) => !given.has(keyOf({ tiles, target })));
    if (targets.length === 0) left.splice(place, 1);
    else {
      const puzzle = { tiles, target: targets[wholeNumber(random, 0, targets.length - 1)] };
      given.add(keyOf(puzzle));
      yield puzzle;
    }
  }
  if (given.size === 0) throw noSolvableDeal(range, large);
}

function keyOf({ tiles, target }: Puzzle): string {
  return `${selectionKey(tiles)}:${target}`;
}

function targetsOf(tiles: readonly number[], { min, max }: Range): number[] {
  const ceiling = upperBoundOf(tiles);
  return ceiling < min ? [] : reachableTargets(tiles, { min, max: Math.min(max, ceiling) });
}
