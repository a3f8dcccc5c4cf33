import { checkOptions } from '../error.ts';
import { checkRange, checkTiles, type Range, RULES } from './puzzle.ts';
import { subsetsBySize } from './search.ts';
import { termFinder } from './terms.ts';
import { WholeSearch } from './whole-search.ts';

/**
 * The targets that these tiles make exactly under Countdown's rules, ascending: from 101 to 999 unless told.
 *
 * @example
 * reachableTargets([1, 2, 3], { min: 5, max: 20 }); // [5, 6, 7, 8, 9]
 */
export function reachableTargets(tiles: readonly number[], range: Partial<Range> = {}): number[] {
  return survey(tiles, range).targets;
}

/** The fewest steps to each target that can be reached. */
export function stepsToTargets(tiles: readonly number[], range: Partial<Range> = {}): Map<number, number> {
  const { targets, sizes } = survey(tiles, range);
  return new Map(targets.map((target) => [target, sizes[target] - 1]));
}

/** How many distinct solutions each target has that can be reached. */
export function waysToTargets(tiles: readonly number[], range: Partial<Range> = {}): Map<number, number> {
  const { targets, search } = survey(tiles, range);
  const subsets = subsetsBySize(search.tiles).flat();
  const count = (target: number): number => {
    const termsMaking = termFinder(search, RULES.countdown);
    return subsets.reduce((ways, subset) => ways + termsMaking(subset, target).length, 0);
  };
  return new Map(targets.map((target) => [target, count(target)]));
}

/** `sizes` holds the fewest tiles that make each target. */
function survey(
  tiles: readonly number[],
  range: Partial<Range>,
): { targets: number[]; sizes: Uint8Array; search: WholeSearch } {
  checkTiles(tiles, RULES.countdown);
  checkOptions('reachableTargets', range, ['min', 'max']);
  const { min = 101, max = 999 } = range;
  checkRange({ min, max });
  const ascending = tiles.toSorted((a, b) => a - b);
  const search = new WholeSearch(ascending, max);
  const bySize = subsetsBySize(search.tiles);
  const sizes = new Uint8Array(max + 1);
  // Largest first, so that the smallest subset to reach a target has the last word.
  for (let size = tiles.length; size > 0; size--) {
    for (const subset of bySize[size]) {
      const outcomes = search.outcomesOf(subset);
      for (let i = 0; i < outcomes.length; i++) if (outcomes[i] <= max) sizes[outcomes[i] | 0] = size;
    }
  }
  const targets: number[] = [];
  for (let target = min; target <= max; target++) if (sizes[target] > 0) targets.push(target);
  return { targets, sizes, search };
}
