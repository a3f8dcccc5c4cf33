import { type Expression, exactValue } from '../../../numbers/expression.ts';
import { formatFraction } from '../../../numbers/fraction.ts';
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
  const value = exactValue(expression);
  if (expression.op === '*' || expression.op === '/') {
    return `[${listed(runOf(expression, '*/'))}=${formatFraction(value).replace(/^[-−]/, '')}]`;
  }
  const parts = runOf(expression, '+-');
  const opposes = ({ expression: term, isInverse }: Part): boolean => {
    const { numerator } = exactValue(term);
    if (numerator === 0n && 'op' in term) return false;
    return (isInverse !== numerator < 0n) !== value.numerator < 0n;
  };
  const sides = [listed(parts.filter((part) => !opposes(part))), listed(parts.filter(opposes))];
  return `(${(value.numerator === 0n ? sides.sort() : sides).join('-')})`;
}

function runOf(expression: Expression, signs: '+-' | '*/', isInverse = false): Part[] {
  if (!('op' in expression) || !signs.includes(expression.op)) return [{ expression, isInverse }];
  const { left, op, right } = expression;
  return [...runOf(left, signs, isInverse), ...runOf(right, signs, isInverse !== (op === signs[1]))];
}
