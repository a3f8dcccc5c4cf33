import { type Arranged, arranger, byEffort } from './arrange.ts';
import type { Expression } from './expression.ts';
import { type Fraction, fraction, toNumber } from './fraction.ts';
import { FractionSearch } from './fraction-search.ts';
import { checkPuzzle, type Puzzle, type Rules } from './puzzle.ts';
import { type Subset, subsetsBySize } from './search.ts';
import { termFinder } from './terms.ts';
import { WholeSearch } from './whole-search.ts';

/**
 * A value that the tiles make, and how.
 *
 * @example
 * const { value, expression }: Solution = solve({ tiles: [75, 3, 9], target: 700 }); // value is 702
 */
export interface Solution {
  readonly value: number;
  readonly expression: Expression;
}

/**
 * The nearest value by the fewest steps, and the lower of two that are as near and as short. Of equally short ways it
 * takes the one with small numbers and few divisions. Under 'make24' only the target counts, so there may be none.
 *
 * @example
 * formatExpression(solve({ tiles: [25, 50, 75, 100, 3, 6], target: 952 }).expression);
 */
export function solve(puzzle: Puzzle): Solution | undefined {
  return nearestSolutions(puzzle, checkPuzzle(puzzle), { onlyShortest: true })[0];
}

/**
 * Each distinct way to the nearest distance, on both sides of the target, fewest steps first. The first is `solve`'s.
 *
 * @example
 * allSolutions({ tiles: [1, 3, 7, 10, 25, 50], target: 765 }).length; // 12
 */
export function allSolutions(puzzle: Puzzle): Solution[] {
  return nearestSolutions(puzzle, checkPuzzle(puzzle));
}

/** As `allSolutions`, of those that use this tile. */
export function solutionsUsing(puzzle: Puzzle, tile: number): Solution[] {
  return nearestSolutions(puzzle, checkPuzzle(puzzle), { needed: tile });
}

/** As `solve`, from a position in mid-play. Each leaf's `index` is into `values`; its `tile` may be rounded. */
export function solveFrom(values: readonly Fraction[], target: number, rules: Rules): Solution | undefined {
  return nearestSolutions({ tiles: values.map(toNumber), target }, rules, { onlyShortest: true, values })[0];
}

/** `needed` is a tile that must be used, and `values` are the tiles' exact values where those may be fractions. */
function nearestSolutions(
  { tiles, target }: Puzzle,
  rules: Rules,
  { onlyShortest, needed, values }: { onlyShortest?: boolean; needed?: number; values?: readonly Fraction[] } = {},
): Solution[] {
  const places = tiles.map((_, index) => index).sort((a, b) => tiles[a] - tiles[b]);
  const ascending = places.map((index) => tiles[index]);
  // A tile by itself is a solution, so none that is farther from the target can be the nearest.
  const search = rules.wholeSteps
    ? new WholeSearch(ascending, Math.max(2 * target, ...tiles))
    : new FractionSearch(places.map((index) => values?.[index] ?? fraction(tiles[index])));
  const [termsMaking, arrange] = [termFinder(search, rules), arranger(search, places)];
  const hasNeeded = (subset: Subset): boolean => ascending.some((tile, i) => tile === needed && (subset >> i) & 1);
  const allowed = subsetsBySize(search.tiles).slice(rules.everyTile ? -1 : 1);
  const bySize = needed === undefined ? allowed : allowed.map((sameSize) => sameSize.filter(hasNeeded));

  // Only when a tile must be used can every way to a value be padded, and the search have to go on past it.
  for (let distance = 0; distance < Infinity; ) {
    const nearest = distance === 0 ? [target] : [target - distance, target + distance].filter((value) => value > 0);
    const solutions: Solution[] = [];
    for (const sameSize of bySize) {
      for (const value of nearest) {
        const ways: Arranged[] = [];
        for (const subset of sameSize)
          for (const term of termsMaking(subset, search.whole(value))) ways.push(arrange(term));
        for (const { expression } of ways.sort(byEffort)) solutions.push({ value, expression });
        if (onlyShortest && solutions.length > 0) return solutions;
      }
    }
    if (solutions.length > 0 || !rules.nearCounts || !(search instanceof WholeSearch)) return solutions;
    distance = nextDistance(search, bySize.flat(), target, distance);
  }
  return [];
}

function nextDistance(search: WholeSearch, subsets: Subset[], target: number, beyond: number): number {
  let nearest = Infinity;
  for (const subset of subsets) {
    const outcomes = search.outcomesOf(subset);
    for (let i = 0; i < outcomes.length; i++) {
      const distance = Math.abs(outcomes[i] - target);
      if (distance < nearest && distance > beyond) nearest = distance;
    }
    if (nearest === beyond + 1) break;
  }
  return nearest;
}
