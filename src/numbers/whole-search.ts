import { type Fraction, fraction } from './fraction.ts';
import { type Search, SIZES, SPLITS, type Subset, type Way } from './search.ts';
import { ceilings, ends, starts, Tables } from './tables.ts';

/**
 * For steps that are positive whole numbers. Small subsets are worked out forwards, into tables. A larger one is asked
 * backwards: for each value of its smaller side, what would the other side have to make?
 */
export class WholeSearch implements Search {
  readonly tiles: readonly number[];
  readonly #tables: Tables;

  /** It knows only of the values that can lead to a target up to `highest`. */
  constructor(tiles: readonly number[], highest: number) {
    this.tiles = tiles;
    this.#tables = new Tables(tiles, highest);
  }

  whole(number: number): number {
    return number;
  }

  exact(value: number): Fraction {
    return fraction(value);
  }

  approximate(value: number): number {
    return value;
  }

  makes(subset: Subset, value: number): boolean {
    // Two tiles short of the subset is where building tables and asking backwards cost about the same.
    this.#tables.deepen(Math.max(SIZES[subset] - 2, SIZES[subset] >> 1, 1));
    return this.#makes(subset, value);
  }

  ways(subset: Subset, value: number): Way[] {
    const ways: Way[] = [];
    this.#findWays(subset, value, ways);
    return ways;
  }

  /** All that a subset makes, some of it more than once. The next call overwrites the list. */
  outcomesOf(subset: Subset): Float64Array {
    this.#tables.deepen(Math.max(1, this.tiles.length - 1));
    return this.#tables.outcomesOf(subset);
  }

  #makes(subset: Subset, value: number): boolean {
    if (SIZES[subset] <= this.#tables.depth) return this.#tables.has(subset, value);
    return value <= ceilings[subset] && this.#findWays(subset, value);
  }

  /** Lists every way in `ways`; with no list, it stops at the first and says that there is one. */
  #findWays(subset: Subset, value: number, ways?: Way[]): boolean {
    const { memory, depth } = this.#tables;
    for (const side of SPLITS[subset]) {
      const rest = subset ^ side;
      if (SIZES[rest] <= depth && !this.#tables.mayMeet(side, rest, value)) continue;
      for (let i = starts[side]; i < ends[side]; i++) {
        const a = memory[i];
        if (value > a && this.#makes(rest, value - a) && isEnough(ways, '+', side, a, rest, value - a)) return true;
        if (value < a && this.#makes(rest, a - value) && isEnough(ways, '-', side, a, rest, a - value)) return true;
        if (this.#makes(rest, value + a) && isEnough(ways, '-', rest, value + a, side, a)) return true;
        if (a === 1) continue;
        if (this.#makes(rest, value * a) && isEnough(ways, '/', rest, value * a, side, a)) return true;
        const b = value > a ? value / a : a / value;
        if (b === 1 || value === 1 || b !== Math.floor(b) || !this.#makes(rest, b)) continue;
        if (isEnough(ways, value > a ? '*' : '/', side, a, rest, b)) return true;
      }
    }
    return false;
  }
}

function isEnough(ways: Way[] | undefined, op: Way['op'], left: Subset, a: number, right: Subset, b: number): boolean {
  ways?.push({ op, left, a, right, b });
  return !ways;
}
