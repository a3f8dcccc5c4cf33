import { type Arranged, Arranger, byEffort } from './arrange.ts';
import type { Expression } from './expression.ts';
import { type Fraction, fraction, toNumber } from './fraction.ts';
import { FractionSearch } from './fraction-search.ts';
import { checkPuzzle, type Puzzle, type Rules } from './puzzle.ts';
import { type Search, type Subset, subsetsBySize } from './search.ts';
import { Terms } from './terms.ts';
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
  return solverFor(puzzle).nearest('shortest')[0];
}

/**
 * Each distinct way to the nearest distance, on both sides of the target, fewest steps first. The first is `solve`'s.
 *
 * @example
 * allSolutions({ tiles: [1, 3, 7, 10, 25, 50], target: 765 }).length; // 12
 */
export function allSolutions(puzzle: Puzzle): Solution[] {
  return solverFor(puzzle).nearest('all');
}

/** As `allSolutions`, of those that use this tile. */
export function solutionsUsing(puzzle: Puzzle, tile: number): Solution[] {
  return solverFor(puzzle, tile).nearest('all');
}

/** As `solve`, from a position in mid-play. Each leaf's `index` is into `values`; its `tile` may be rounded. */
export function solveFrom(values: readonly Fraction[], target: number, rules: Rules): Solution | undefined {
  return new Solver(values.map(toNumber), target, rules, (index) => values[index]).nearest('shortest')[0];
}

function solverFor(puzzle: Puzzle, needed?: number): Solver {
  const rules = checkPuzzle(puzzle);
  return new Solver(puzzle.tiles, puzzle.target, rules, (index) => fraction(puzzle.tiles[index]), needed);
}

class Solver {
  readonly #search: Search;
  readonly #terms: Terms;
  readonly #arranger: Arranger;
  readonly #target: number;
  readonly #rules: Rules;
  /** The subsets that a solution may use, by size. */
  readonly #subsets: Subset[][];

  constructor(
    tiles: readonly number[],
    target: number,
    rules: Rules,
    exactly: (index: number) => Fraction,
    needed?: number,
  ) {
    const places = tiles.map((_, index) => index).sort((a, b) => tiles[a] - tiles[b]);
    const ascending = places.map((index) => tiles[index]);
    // A tile by itself is a solution, so none that is farther from the target can be the nearest.
    const highest = Math.max(2 * target, ...tiles);
    this.#search = rules.wholeSteps ? new WholeSearch(ascending, highest) : new FractionSearch(places.map(exactly));
    this.#terms = new Terms(this.#search, rules);
    this.#arranger = new Arranger(this.#search, places);
    this.#target = target;
    this.#rules = rules;
    const subsets = subsetsBySize(this.#search.tiles).slice(rules.everyTile ? -1 : 1);
    const hasNeeded = (subset: Subset): boolean => ascending.some((tile, i) => tile === needed && (subset >> i) & 1);
    this.#subsets = needed === undefined ? subsets : subsets.map((sameSize) => sameSize.filter(hasNeeded));
  }

  nearest(wanted: 'shortest' | 'all'): Solution[] {
    const target = this.#target;
    // Only when a tile must be used can every way to a value be padded, and the search have to go on past it.
    for (let distance = 0; distance < Infinity; distance = this.#nextDistance(target, distance)) {
      const values = distance === 0 ? [target] : [target - distance, target + distance].filter((value) => value > 0);
      const solutions: Solution[] = [];
      for (const sameSize of this.#subsets) {
        for (const value of values) {
          for (const { expression } of this.#waysTo(value, sameSize)) solutions.push({ value, expression });
          if (wanted === 'shortest' && solutions.length > 0) return solutions;
        }
      }
      if (solutions.length > 0) return solutions;
    }
    return [];
  }

  #waysTo(value: number, subsets: Subset[]): Arranged[] {
    const ways: Arranged[] = [];
    for (const subset of subsets) {
      for (const term of this.#terms.making(subset, this.#search.whole(value))) ways.push(this.#arranger.arrange(term));
    }
    return ways.sort(byEffort);
  }

  #nextDistance(target: number, beyond: number): number {
    let nearest = Infinity;
    if (!this.#rules.nearCounts || !(this.#search instanceof WholeSearch)) return nearest;
    for (const subset of this.#subsets.flat()) {
      const outcomes = this.#search.outcomesOf(subset);
      for (let i = 0; i < outcomes.length; i++) {
        const distance = Math.abs(outcomes[i] - target);
        if (distance < nearest && distance > beyond) nearest = distance;
      }
      if (nearest === beyond + 1) break;
    }
    return nearest;
  }
}
