import type { Expression } from './expression.ts';
import type { Operator } from './fraction.ts';
import type { Search } from './search.ts';
import type { Term } from './terms.ts';

/** A term put in order, and what it asks of the person who works it out. */
export interface Arranged {
  expression: Expression;
  value: number;
  /** The largest result of any step, and all of those results added up. */
  peak: number;
  total: number;
  /** One that leaves a fraction counts three times. */
  divisions: number;
}

/** Lower is easier. A division is as hard as numbers three times the size. */
export function byEffort(a: Arranged, b: Arranged): number {
  return a.peak * 3 ** a.divisions - b.peak * 3 ** b.divisions || a.total - b.total;
}

/**
 * Writes terms as a person would: large parts first, and taking away or dividing as soon as that is legal. `places`
 * gives each of the search's tiles its place in the puzzle.
 */
export function arranger(search: Search, places: readonly number[]): (term: Term) => Arranged {
  const cache = new Map<Term, Arranged>();
  const largestFirst = (terms: Term[]) => terms.map(arrange).sort((a, b) => b.value - a.value || b.total - a.total);

  function arrange(term: Term): Arranged {
    const value = search.approximate(term.value);
    if (!term.kind) {
      const index = places[31 - Math.clz32(term.subset)];
      return { expression: { tile: value, index }, value, peak: 0, total: 0, divisions: 0 };
    }
    let arranged = cache.get(term);
    if (!arranged) {
      const [above, below] = [largestFirst(term.above), largestFirst(term.below)];
      arranged = term.kind === '+' ? chained(above, below, '+', '-') : easiestProduct(above, below);
      // Along a run of fractions, rounding creeps in.
      arranged.value = value;
      cache.set(term, arranged);
    }
    return arranged;
  }
  return arrange;
}

/** Which factors come first decides how soon a division can be made, and so how large the numbers get. */
function easiestProduct(factors: Arranged[], divisors: Arranged[], fixed = 0): Arranged {
  if (divisors.length === 0 || fixed >= factors.length - 1) return chained(factors, divisors, '*', '/');
  let easiest = easiestProduct(factors, divisors, fixed + 1);
  for (let i = fixed + 1; i < factors.length; i++) {
    const other = easiestProduct(factors.toSpliced(i, 1).toSpliced(fixed, 0, factors[i]), divisors, fixed + 1);
    if (byEffort(other, easiest) < 0) easiest = other;
  }
  return easiest;
}

function chained(above: Arranged[], below: Arranged[], op: Operator, inverse: Operator): Arranged {
  let run = above[0];
  let waiting = below;
  for (let next = 1; next < above.length || waiting.length > 0; ) {
    const { value } = run;
    const legal = waiting.findIndex((part) => (op === '+' ? value > part.value : Number.isInteger(value / part.value)));
    if (legal < 0 && next < above.length) run = joined(run, op, above[next++]);
    else {
      run = joined(run, inverse, waiting[Math.max(0, legal)]);
      waiting = waiting.toSpliced(Math.max(0, legal), 1);
    }
  }
  return run;
}

function joined(left: Arranged, op: Operator, right: Arranged): Arranged {
  const [a, b] = [left.value, right.value];
  const value = op === '+' ? a + b : op === '-' ? a - b : op === '*' ? a * b : a / b;
  return {
    expression: { op, left: left.expression, right: right.expression },
    value,
    peak: Math.max(left.peak, right.peak, Math.abs(value)),
    total: left.total + right.total + Math.abs(value),
    divisions: left.divisions + right.divisions + (op !== '/' ? 0 : Number.isInteger(value) ? 1 : 3),
  };
}
