import { calculate, type Fraction, formatFraction, fraction } from './fraction.ts';
import type { Rules } from './puzzle.ts';
import { type Search, SIZES, type Subset, type Way } from './search.ts';

/** A run of + and −, or one of × and ÷. */
export type Kind = '+' | '*';

/**
 * An expression with its order and grouping taken out: a tile, or a run of terms that are not runs of its own kind.
 * Those `above` are added or multiplied by, and those `below` are taken away or divided by.
 */
export interface Term {
  kind?: Kind;
  value: number;
  subset: Subset;
  above: Term[];
  below: Term[];
  /** Equal for two terms just when they are the same solution. */
  key: string;
}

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
export function termFinder(search: Search, rules: Rules): (subset: Subset, value: number) => Term[] {
  const goals: Map<number, Goal>[] = [];

  function goalOf(subset: Subset, value: number): Goal {
    goals[subset] ??= new Map();
    let goal = goals[subset].get(value);
    if (!goal) {
      goal = { subset, value, ways: search.ways(subset, value), runs: {}, chains: {} };
      goals[subset].set(value, goal);
    }
    return goal;
  }

  /** What can stand as one term in a run of this kind. */
  function termsOf(goal: Goal, kind: Kind): Term[] {
    const { subset, value } = goal;
    if (SIZES[subset] > 1) return runsOf(goal, OTHER[kind]);
    return [{ kind: undefined, value, subset, above: [], below: [], key: String(value) }];
  }

  function runsOf(goal: Goal, kind: Kind): Term[] {
    const known = goal.runs[kind];
    if (known) return known;
    const runs = new Map<string, Term>();
    const add = (above: Term[], below: Term[]): void => {
      const run: Term = { kind, value: goal.value, subset: goal.subset, above, below, key: '' };
      if (!rules.everyTile && isPadded(run)) return;
      run.key = keyOf(run, search);
      if (!runs.has(run.key)) runs.set(run.key, run);
    };
    for (const chain of longChainsOf(goal, kind)) add(chain, []);
    for (const { op, left, a, right, b } of goal.ways) {
      if (op !== INVERSE[kind]) continue;
      const belows = chainsOf(goalOf(right, b), kind);
      for (const above of chainsOf(goalOf(left, a), kind)) for (const below of belows) add(above, below);
    }
    goal.runs[kind] = [...runs.values()];
    return goal.runs[kind];
  }

  /** The lists of terms that add up, or multiply, to the goal. */
  function chainsOf(goal: Goal, kind: Kind): Term[][] {
    goal.chains[kind] ??= [...termsOf(goal, kind).map((term) => [term]), ...longChainsOf(goal, kind)];
    return goal.chains[kind];
  }

  function longChainsOf({ ways }: Goal, kind: Kind): Term[][] {
    const chains: Term[][] = [];
    for (const { op, left, a, right, b } of ways) {
      if (op !== kind) continue;
      const [first, second] = [goalOf(left, a), goalOf(right, b)];
      const [head, tail] = (left & -left) < (right & -right) ? [first, second] : [second, first];
      for (const term of termsOf(head, kind)) for (const rest of chainsOf(tail, kind)) chains.push([term, ...rest]);
    }
    return chains;
  }

  // Every distinct, unpadded way in which all of the subset makes the value.
  return (subset, value) => {
    if (!search.makes(subset, value)) return [];
    const goal = goalOf(subset, value);
    return SIZES[subset] === 1 ? termsOf(goal, '+') : [...runsOf(goal, '+'), ...runsOf(goal, '*')];
  };
}

type Values = Pick<Search, 'approximate' | 'exact'>;

/** A name for a run that all of its orders share. Tiles are named by value, so equal ones change places freely. */
export function keyOf(run: Term, values: Values): string {
  const isZero = values.approximate(run.value) === 0;
  if (run.kind === '*') {
    // With the same terms and the same value, two runs differ only in which way up equal values are divided, or a 1.
    return `[${listed([...run.above, ...run.below])}=${isZero ? productWithoutZeros(run, values) : run.value}]`;
  }
  const either = run.below.filter((term) => hasNoSign(term, values));
  const sides = either.length
    ? [listed([...run.above, ...either]), listed(run.below.filter((term) => !either.includes(term)))]
    : [listed(run.above), listed(run.below)];
  return `(${(isZero ? sides.sort() : sides).join('-')})`;
}

function listed(terms: Term[]): string {
  if (terms.length === 1) return terms[0].key;
  const keys = terms.map(({ key }) => key);
  return keys.sort().join();
}

/** Taking away a multiple of `a − b`, where those are equal, is adding that multiple of `b − a`. */
function hasNoSign(term: Term, values: Values): boolean {
  return (
    values.approximate(term.value) === 0 &&
    term.above.some(({ kind, value }) => kind && values.approximate(value) === 0)
  );
}

function productWithoutZeros({ above, below }: Term, values: Values): string {
  let product = fraction(1);
  for (const term of [...above, ...below]) {
    if (values.approximate(term.value) === 0) continue;
    product = calculate(product, above.includes(term) ? '*' : '/', values.exact(term.value)) as Fraction;
  }
  return formatFraction(product);
}

/** Whether a run of whole numbers spends tiles to no purpose. The search never multiplies or divides by 1 alone. */
export function isPadded({ kind, above, below }: Term): boolean {
  if (below.length === 0) return false;
  const isSum = kind === '+';
  const [made, undone] = [totalsOf(above, isSum), totalsOf(below, isSum)];
  const all = undone[undone.length - 1];
  if (above.some(({ value }) => value === (isSum ? 2 * all : all * all))) return true;
  for (let i = 1; i < made.length; i++) {
    const j = undone.indexOf(made[i], 1);
    if (j > 0 && (i < made.length - 1 || j < undone.length - 1)) return true;
  }
  return false;
}

/** The total of each choice of terms, from none of them to all. */
function totalsOf(terms: Term[], isSum: boolean): number[] {
  const totals = [isSum ? 0 : 1];
  for (const { value } of terms) {
    for (let i = 0, count = totals.length; i < count; i++) totals.push(isSum ? totals[i] + value : totals[i] * value);
  }
  return totals;
}
