import { describe, oneOf, TurtleboardError } from '../error.ts';

/**
 * Under 'countdown' a tile is used at most once and every step is a positive whole number. Under 'make24' every tile
 * is used exactly once, and fractions and negative steps are legal.
 *
 * @example
 * solve({ tiles: [3, 3, 8, 8], target: 24, rules: 'make24' });
 */
export type RulesName = 'countdown' | 'make24';

/**
 * Tiles, and the target to make from them. The rules are Countdown's unless given.
 *
 * @example
 * const puzzle: Puzzle = { tiles: [25, 50, 75, 100, 3, 6], target: 952 };
 */
export interface Puzzle {
  readonly tiles: readonly number[];
  readonly target: number;
  readonly rules?: RulesName;
}

export interface Rules {
  name: RulesName;
  mostTiles: number;
  lowestTile: number;
  /** Every step must be a positive whole number. */
  wholeSteps: boolean;
  /** No tile may be left over. Then a step that only uses one up is no padding. */
  everyTile: boolean;
  /** A value near the target counts for something. */
  nearCounts: boolean;
}

export const RULES: Record<RulesName, Rules> = {
  countdown: { name: 'countdown', mostTiles: 7, lowestTile: 1, wholeSteps: true, everyTile: false, nearCounts: true },
  make24: { name: 'make24', mostTiles: 5, lowestTile: 0, wholeSteps: false, everyTile: true, nearCounts: false },
};

const HIGHEST_TILE = 1000;
export const HIGHEST_TARGET = 999_999;

export function rulesNamed(name: RulesName = 'countdown'): Rules {
  return RULES[oneOf('The rules', name, ['countdown', 'make24'])];
}

/** Refuses anything that is no puzzle, and gives its rules. */
export function checkPuzzle(puzzle: Puzzle): Rules {
  if (typeof puzzle !== 'object' || puzzle === null || Array.isArray(puzzle)) {
    throw badPuzzle(`A puzzle is an object such as { tiles: [75, 3, 9], target: 702 }, but got ${describe(puzzle)}.`);
  }
  const rules = rulesNamed(puzzle.rules);
  checkTiles(puzzle.tiles, rules);
  checkTarget(puzzle.target);
  return rules;
}

export function checkTiles(tiles: readonly number[], { mostTiles, lowestTile, name }: Rules): void {
  if (!Array.isArray(tiles)) throw badPuzzle(`The tiles are a list such as [75, 3, 9], but got ${describe(tiles)}.`);
  if (tiles.length === 0) throw badPuzzle('There are no tiles. A puzzle needs at least one.');
  if (tiles.length > mostTiles) {
    throw badPuzzle(
      `Under the ${name} rules a puzzle has at most ${mostTiles} tiles, but this one has ${tiles.length}.`,
    );
  }
  for (const [i, tile] of tiles.entries()) {
    if (Number.isInteger(tile) && tile >= lowestTile && tile <= HIGHEST_TILE) continue;
    throw badPuzzle(`Tile ${i + 1} must be a whole number from ${lowestTile} to 1,000, but got ${describe(tile)}.`);
  }
}

export function checkTarget(target: number, what = 'The target'): void {
  if (Number.isInteger(target) && target >= 1 && target <= HIGHEST_TARGET) return;
  throw badPuzzle(`${what} must be a whole number from 1 to 999,999, but got ${describe(target)}.`);
}

/**
 * A range of targets, both ends included.
 *
 * @example
 * reachableTargets([1, 2, 3, 4], { min: 1, max: 36 });
 */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export function checkRange({ min, max }: Range): void {
  checkTarget(min, 'The lowest target');
  checkTarget(max, 'The highest target');
  if (min > max) throw badPuzzle(`The lowest target, ${min}, is above the highest, ${max}.`);
}

function badPuzzle(message: string): TurtleboardError {
  return new TurtleboardError('bad-puzzle', message);
}
