import { type Expression, exactValue } from '../../../numbers/expression.ts';
import { calculate, type Fraction, formatFraction, fraction } from '../../../numbers/fraction.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { allSolutions } from '../../../numbers/solve.ts';

/** Every solution but the method itself, in whatever order it was worked. */
export function otherSolutions(puzzle: Puzzle, method: Expression): Expression[] {
  const own = nameOf(method);
  return allSolutions(puzzle)
    .map(({ expression }) => expression)
    .filter((expression) => nameOf(expression) !== own);
}

interface Part {
  expression: Expression;
  /** Taken away, or divided by. */
  isInverse: boolean;
}

/** The same for two expressions that differ only in order, grouping and signs that cancel. */
function nameOf(expression: Expression): string {
  if (!('op' in expression)) return String(expression.tile);
  const listed = (parts: Part[]) => String(parts.map((part) => nameOf(part.expression)).sort());
  if (expression.op === '*' || expression.op === '/') {
    return `[${listed(runOf(expression, '*/'))}=${formatFraction(apartFromZeros(expression)).replace(/^[-−]/, '')}]`;
  }
  const value = exactValue(expression);
  const parts = runOf(expression, '+-');
  const opposes = ({ expression: term, isInverse }: Part): boolean => {
    // Taking away a multiple of 5 − 5 is adding one, with the fives changed over.
    if (runOf(term, '*/').some((factor) => 'op' in factor.expression && isZero(factor))) return false;
    const isNegative = apartFromZeros(term).numerator < 0n;
    return (isInverse !== isNegative) !== value.numerator < 0n;
  };
  const sides = [listed(parts.filter((part) => !opposes(part))), listed(parts.filter(opposes))];
  return `(${(value.numerator === 0n ? sides.sort() : sides).join('-')})`;
}

function runOf(expression: Expression, signs: '+-' | '*/', isInverse = false): Part[] {
  if (!('op' in expression) || !signs.includes(expression.op)) return [{ expression, isInverse }];
  const { left, op, right } = expression;
  return [...runOf(left, signs, isInverse), ...runOf(right, signs, isInverse !== (op === signs[1]))];
}

const isZero = ({ expression }: Part): boolean => exactValue(expression).numerator === 0n;

/** A product's value without its zeros, which would hide whether the rest is multiplied or divided. */
function apartFromZeros(product: Expression): Fraction {
  let value = fraction(1);
  for (const part of runOf(product, '*/')) {
    if (!isZero(part)) value = calculate(value, part.isInverse ? '/' : '*', exactValue(part.expression)) as Fraction;
  }
  return value;
}
