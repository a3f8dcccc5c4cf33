import type { Fraction, Operator } from './fraction.ts';

/** Some of the tiles, a bit for each, with the tiles in ascending order. */
export type Subset = number;

/** A last step: `a`, made from the `left` tiles, with `b`, made from the `right` ones. */
export interface Way {
  op: Operator;
  left: Subset;
  a: number;
  right: Subset;
  b: number;
}

/**
 * Knows what each subset makes when all of it is used. There is one for whole steps and one for fractions, and all
 * else is shared. A value is whatever number the search likes to know it by.
 */
export interface Search {
  readonly tiles: readonly number[];
  /** A whole number as a value. */
  whole(number: number): number;
  exact(value: number): Fraction;
  approximate(value: number): number;
  makes(subset: Subset, value: number): boolean;
  /** Each sum and product is given one way round only. */
  ways(subset: Subset, value: number): Way[];
}

export const SIZES = Array.from({ length: 128 }, (_, subset) => subset.toString(2).replaceAll('0', '').length);

/** For each subset, the smaller side of each way to part it in two. */
export const SPLITS = SIZES.map((_, subset) => {
  const sides: Subset[] = [];
  for (let side = (subset - 1) & subset; side > 0; side = (side - 1) & subset) {
    const rest = subset ^ side;
    if (SIZES[side] < SIZES[rest] || (SIZES[side] === SIZES[rest] && side < rest)) sides.push(side);
  }
  return sides.sort((a, b) => SIZES[a] - SIZES[b]);
});

/** The subset that has the same values, and takes the first of any equal tiles. */
export function firstTwin(subset: Subset, tiles: readonly number[]): Subset {
  for (let i = 1; i < tiles.length; i++) {
    if (tiles[i] === tiles[i - 1] && ((subset >> (i - 1)) & 3) === 2) return firstTwin(subset ^ (3 << (i - 1)), tiles);
  }
  return subset;
}

/** The subsets that differ in their values, listed by size. */
export function subsetsBySize(tiles: readonly number[]): Subset[][] {
  const bySize: Subset[][] = Array.from({ length: tiles.length + 1 }, () => []);
  for (let subset = 1; subset < 1 << tiles.length; subset++) {
    if (firstTwin(subset, tiles) === subset) bySize[SIZES[subset]].push(subset);
  }
  return bySize;
}
