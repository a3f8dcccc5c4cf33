import type { Expression } from './expression.ts';
import { isPadded, keyOf } from './search/sameness.ts';
import type { Search } from './search/search.ts';
import type { Kind, Term } from './search/terms.ts';
import { WholeSearch } from './search/whole-search.ts';
import type { Solution } from './solve.ts';

/** A place in the list, from 0; or why there is none. A list leaves out padded workings, and those not near enough. */
export type Match = number | 'padded' | 'unlisted';

/**
 * Which of the solutions an expression is the same as. It must be legal under Countdown's rules.
 *
 * @example
 * sameSolution(verdict.expression, allSolutions(puzzle)); // 2, for the third
 */
export function sameSolution(expression: Expression, solutions: readonly Solution[]): Match {
  // A key asks the search only how to read a value, so it needs no tiles.
  const search = new WholeSearch([]);
  const term = termOf(expression, search);
  if (hasPadding(term)) return 'padded';
  const index = solutions.findIndex((solution) => termOf(solution.expression, search).key === term.key);
  return index < 0 ? 'unlisted' : index;
}

function termOf(expression: Expression, search: Search): Term {
  if (!('op' in expression)) {
    const { tile, index } = expression;
    return { value: tile, subset: 1 << index, above: [], below: [], key: String(tile) };
  }
  const { op } = expression;
  const kind: Kind = op === '+' || op === '-' ? '+' : '*';
  const [left, right] = [termOf(expression.left, search), termOf(expression.right, search)];
  const sidesOf = (term: Term): Term[][] => (term.kind === kind ? [term.above, term.below] : [[term], []]);
  const [above, below] = sidesOf(left);
  const [alsoAbove, alsoBelow] = op === kind ? sidesOf(right) : sidesOf(right).toReversed();
  const [a, b] = [left.value, right.value];
  const run = {
    kind,
    value: { '+': a + b, '-': a - b, '*': a * b, '/': a / b }[op],
    subset: left.subset | right.subset,
    above: [...above, ...alsoAbove],
    below: [...below, ...alsoBelow],
    key: '',
  };
  return { ...run, key: keyOf(run, search) };
}

function hasPadding(term: Term): boolean {
  const parts = [...term.above, ...term.below];
  return (term.kind === '*' && parts.some(({ value }) => value === 1)) || isPadded(term) || parts.some(hasPadding);
}
