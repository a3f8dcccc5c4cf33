import { TurtleboardError } from '../error.ts';
import { type Fork, forksOf, formatStep, type Leaf, type Part } from '../numbers/arithmetic/part.ts';
import { checkExpression, type Expression, exactValue, leavesOf, SIGNS } from '../numbers/expression.ts';
import { distanceFrom, type Fraction, formatFraction } from '../numbers/fraction.ts';
import type { Puzzle } from '../numbers/puzzle.ts';
import { solve } from '../numbers/solve.ts';
import { checkWorking } from '../numbers/working/check-working.ts';
import { listed } from '../text/plural.ts';

export interface Tile extends Leaf {
  /** Its place among the puzzle's tiles. */
  index: number;
}

/** What a puzzle adds to the picture of an expression. */
export interface Goal {
  puzzle: Puzzle;
  /** The places of the tiles that are left over. */
  unused: number[];
  /** From the answer to the target. */
  distance: Fraction;
}

/** An expression with the value of each part, and all else that its pictures say. */
export interface Worked {
  root: Part;
  /** In the order in which they are worked out. */
  forks: Fork[];
  /** The step that keeps the accent in the finished picture, if not the last. */
  marked?: Fork;
  goal?: Goal;
}

type Solved = Worked & { goal: Goal };

function partOf(part: Expression): Tile | Fork {
  const value = exactValue(part);
  return 'op' in part
    ? { value, op: part.op, sides: [part.left, part.right].map(partOf) }
    : { value, index: part.index };
}

export function workOut(puzzle: Puzzle, working?: Expression | string): Solved {
  const expression = working === undefined ? solved(puzzle) : checked(puzzle, working);
  const root = partOf(expression);
  const used = leavesOf(expression).map(({ index }) => index);
  const unused = [...puzzle.tiles.keys()].filter((index) => !used.includes(index));
  return { root, forks: forksOf(root), goal: { puzzle, unused, distance: distanceFrom(puzzle.target, root.value) } };
}

function solved(puzzle: Puzzle): Expression {
  const solution = solve(puzzle);
  if (solution) return solution.expression;
  const message = `There is no way to make ${puzzle.target} from ${listed(puzzle.tiles)}, so there is no solution to draw.`;
  throw new TurtleboardError('no-solution', message);
}

function checked(puzzle: Puzzle, working: Expression | string): Expression {
  if (typeof working !== 'string') checkExpression(working);
  const verdict = checkWorking(puzzle, typeof working === 'string' ? working : bracketed(working));
  if (!verdict.valid) throw new TurtleboardError('bad-working', verdict.message);
  return verdict.expression;
}

/** With every bracket, because `a × (b ÷ c)` has other steps than `a × b ÷ c`. */
function bracketed(part: Expression): string {
  return 'op' in part ? `(${bracketed(part.left)} ${SIGNS[part.op]} ${bracketed(part.right)})` : String(part.tile);
}

export function tilesOf({ sides }: Fork): Tile[] {
  return sides.filter((side): side is Tile => 'index' in side);
}

export function puzzleInWords({ tiles, target, rules }: Puzzle): string {
  const noun = rules === 'make24' ? 'card' : 'tile';
  return `The ${tiles.length === 1 ? `${noun} is` : `${noun}s are`} ${listed(tiles)}. The target is ${target}.`;
}

/** The working as far as its first `count` steps. */
export function workingInWords({ root, forks, goal }: Solved, count: number): string {
  const { puzzle, unused, distance } = goal;
  const done = forks.slice(0, count).map(formatStep).join('; ');
  if (count < forks.length) return puzzleInWords(puzzle) + (done && ` So far: ${done}.`);
  const answer = formatFraction(root.value);
  const steps = done || `${answer} is used as it is, with no steps`;
  const outcome = distance.numerator === 0n ? 'exactly the target' : `${formatFraction(distance)} away`;
  const spare = unused.length > 0 ? ` Not used: ${listed(unused.map((index) => puzzle.tiles[index]))}.` : '';
  return `${puzzleInWords(puzzle)} ${steps}. The answer, ${answer}, is ${outcome}.${spare}`;
}
