import type { Expression } from '../../../../numbers/expression.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import { sameSolution } from '../../../../numbers/same-solution.ts';
import { allSolutions } from '../../../../numbers/solve.ts';

/** Every solution but the method itself, in whatever order it was worked. */
export function otherSolutions(puzzle: Puzzle, method: Expression): Expression[] {
  const solutions = allSolutions(puzzle);
  const own = sameSolution(method, solutions, puzzle.rules);
  return solutions.filter((_, index) => index !== own).map(({ expression }) => expression);
}
