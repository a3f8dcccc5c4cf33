import { type Expression, exactValue, formatExpression } from '../../../../numbers/expression.ts';
import { formatFraction } from '../../../../numbers/fraction.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import { runOf, termsOf } from '../../../../numbers/regroup.ts';
import { sameSolution } from '../../../../numbers/same-solution.ts';
import { allSolutions } from '../../../../numbers/solve.ts';

/** Every solution but the method itself. Of those that differ only in steps that change nothing, one is listed. */
export function otherSolutions(puzzle: Puzzle, method: Expression): Expression[] {
  const solutions = allSolutions(puzzle).toSorted((a, b) => lengthOf(a.expression) - lengthOf(b.expression));
  const cores = solutions.map(({ value, expression }) => ({ value, expression: coreOf(expression) }));
  const firstAlike = cores.map(({ expression }) => sameSolution(expression, cores, puzzle.rules));
  const own = firstAlike[sameSolution(method, solutions, puzzle.rules) as number];
  return solutions.filter((_, i) => firstAlike[i] === i && i !== own).map(({ expression }) => expression);
}

const lengthOf = (expression: Expression) => formatExpression(expression).length;

/** An expression less the terms that change nothing, such as `× 1`, `÷ (5 − 4)` and `+ 7 − 7`. */
function coreOf(expression: Expression): Expression {
  if (!('op' in expression)) return expression;
  const whole = { op: expression.op, left: coreOf(expression.left), right: coreOf(expression.right) };
  const [direct, inverse] = runOf(whole.op);
  const terms = termsOf(whole, [direct, inverse], false).toSorted((a, b) => Number(a.isInverse) - Number(b.isInverse));
  const shorter = subsetsOf(terms)
    .filter((kept) => kept.length > 0 && kept.length < terms.length && !kept[0].isInverse)
    .sort((a, b) => a.length - b.length)
    .map(([first, ...rest]) =>
      rest.reduce((left, { term, isInverse }) => ({ op: isInverse ? inverse : direct, left, right: term }), first.term),
    );
  const value = formatFraction(exactValue(whole));
  return shorter.find((part) => formatFraction(exactValue(part)) === value) ?? whole;
}

function subsetsOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: 2 ** items.length }, (_, bits) => items.filter((_, i) => bits & (1 << i)));
}
