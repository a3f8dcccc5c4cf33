import type { Expression } from './expression.ts';
import { calculate, type Fraction, fraction, negative, toNumber } from './fraction.ts';
import type { RulesName } from './puzzle.ts';
import type { Solution } from './solve.ts';
import { isPadded, type Kind, keyOf, type Term } from './terms.ts';

/** A place in the list, from 0; or why there is none. A list leaves out padded workings, and those not near enough. */
type Match = number | 'padded' | 'unlisted';

/**
 * Which of the solutions an expression is the same as. It must be legal under the rules.
 *
 * @example
 * sameSolution(verdict.expression, allSolutions(puzzle)); // 2, for the third
 */
export function sameSolution(
  expression: Expression,
  solutions: readonly Solution[],
  rules: RulesName = 'countdown',
): Match {
  const term = termOf(expression);
  if (rules === 'countdown' && hasPadding(term)) return 'padded';
  const index = solutions.findIndex((solution) => termOf(solution.expression).key === term.key);
  return index < 0 ? 'unlisted' : index;
}

/** The search knows no negative terms, so `2 − 5` is held as `5 − 2`, negated. */
interface SignedTerm extends Term {
  above: SignedTerm[];
  below: SignedTerm[];
  /** With its sign. */
  exact: Fraction;
  isNegated: boolean;
}

function termOf(expression: Expression): SignedTerm {
  if (!('op' in expression)) {
    const { tile, index } = expression;
    const exact = fraction(tile);
    return { value: tile, subset: 1 << index, above: [], below: [], key: String(tile), exact, isNegated: false };
  }
  const { op } = expression;
  const kind: Kind = op === '+' || op === '-' ? '+' : '*';
  const [left, right] = [termOf(expression.left), termOf(expression.right)];
  const exact = calculate(left.exact, op, right.exact) as Fraction;
  const isNegated = kind === '+' ? exact.numerator < 0n : left.isNegated !== right.isNegated;
  const sidesOf = (term: SignedTerm, isInverse: boolean): SignedTerm[][] => {
    const sides = term.kind === kind ? [term.above, term.below] : [[term], []];
    const opposes = kind === '+' && term.isNegated !== isNegated;
    return isInverse === opposes ? sides : sides.toReversed();
  };
  const [[above, below], [alsoAbove, alsoBelow]] = [sidesOf(left, false), sidesOf(right, op !== kind)];
  const run = {
    kind,
    value: Math.abs(toNumber(exact)),
    subset: left.subset | right.subset,
    above: [...above, ...alsoAbove],
    below: [...below, ...alsoBelow],
    key: '',
    exact,
    isNegated,
  };
  return { ...run, key: keyOf(run, { approximate: (value) => value, exact: (value) => sizeOfPart(run, value) }) };
}

/** The exact value, less its sign, of the run's part that has this rounded one. */
function sizeOfPart({ above, below }: SignedTerm, value: number): Fraction {
  const { exact, isNegated } = [...above, ...below].find((part) => part.value === value) as SignedTerm;
  return isNegated ? negative(exact) : exact;
}

function hasPadding(term: Term): boolean {
  const parts = [...term.above, ...term.below];
  return (term.kind === '*' && parts.some(({ value }) => value === 1)) || isPadded(term) || parts.some(hasPadding);
}
