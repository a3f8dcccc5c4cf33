import type { Rules } from '../puzzle.ts';
import { isPadded, keyOf } from './sameness.ts';
import { type Search, SIZES, type Subset, type Way } from './search.ts';
import type { Kind, Term } from './term.ts';

/** What is known of one value from one subset. Each list is worked out when it is first needed. */
interface Goal {
  subset: Subset;
  value: number;
  ways: Way[];
  runs: { [Of in Kind]?: Term[] };
  chains: { [Of in Kind]?: Term[][] };
}

const OTHER = { '+': '*', '*': '+' } as const;
const INVERSE = { '+': '-', '*': '/' } as const;

/**
 * Lists distinct solutions without going through their many orders. Any legal run can be worked as one chain of terms
 * less (or over) another, with every step legal, and a chain can always begin with the term that has its lowest tile.
 */
export class Terms {
  readonly #search: Search;
  readonly #rules: Rules;
  readonly #goals: Map<number, Goal>[] = [];

  constructor(search: Search, rules: Rules) {
    this.#search = search;
    this.#rules = rules;
  }

  /** Every distinct, unpadded way in which all of the subset makes the value. */
  making(subset: Subset, value: number): Term[] {
    if (!this.#search.makes(subset, value)) return [];
    const goal = this.#goal(subset, value);
    return SIZES[subset] === 1 ? this.#termsOf(goal, '+') : [...this.#runsOf(goal, '+'), ...this.#runsOf(goal, '*')];
  }

  #goal(subset: Subset, value: number): Goal {
    this.#goals[subset] ??= new Map();
    let goal = this.#goals[subset].get(value);
    if (!goal) {
      goal = { subset, value, ways: this.#search.ways(subset, value), runs: {}, chains: {} };
      this.#goals[subset].set(value, goal);
    }
    return goal;
  }

  /** What can stand as one term in a run of this kind. */
  #termsOf(goal: Goal, kind: Kind): Term[] {
    const { subset, value } = goal;
    if (SIZES[subset] > 1) return this.#runsOf(goal, OTHER[kind]);
    return [{ kind: undefined, value, subset, above: [], below: [], key: String(value) }];
  }

  #runsOf(goal: Goal, kind: Kind): Term[] {
    const known = goal.runs[kind];
    if (known) return known;
    const runs = new Map<string, Term>();
    const add = (above: Term[], below: Term[]): void => {
      const run: Term = { kind, value: goal.value, subset: goal.subset, above, below, key: '' };
      if (!this.#rules.everyTile && isPadded(run)) return;
      run.key = keyOf(run, this.#search);
      if (!runs.has(run.key)) runs.set(run.key, run);
    };
    for (const chain of this.#longChainsOf(goal, kind)) add(chain, []);
    for (const { op, left, a, right, b } of goal.ways) {
      if (op !== INVERSE[kind]) continue;
      const belows = this.#chainsOf(this.#goal(right, b), kind);
      for (const above of this.#chainsOf(this.#goal(left, a), kind)) for (const below of belows) add(above, below);
    }
    goal.runs[kind] = [...runs.values()];
    return goal.runs[kind];
  }

  /** The lists of terms that add up, or multiply, to the goal. */
  #chainsOf(goal: Goal, kind: Kind): Term[][] {
    goal.chains[kind] ??= [...this.#termsOf(goal, kind).map((term) => [term]), ...this.#longChainsOf(goal, kind)];
    return goal.chains[kind];
  }

  #longChainsOf({ ways }: Goal, kind: Kind): Term[][] {
    const chains: Term[][] = [];
    for (const { op, left, a, right, b } of ways) {
      if (op !== kind) continue;
      const [first, second] = [this.#goal(left, a), this.#goal(right, b)];
      const [head, tail] = (left & -left) < (right & -right) ? [first, second] : [second, first];
      for (const term of this.#termsOf(head, kind))
        for (const rest of this.#chainsOf(tail, kind)) chains.push([term, ...rest]);
    }
    return chains;
  }
}
