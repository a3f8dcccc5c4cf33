import { TurtleboardError } from '../error.ts';
import { type Fork, forksOf, formatStep, formatValue, type Leaf, type Part } from '../numbers/arithmetic/part.ts';
import { checkExpression, type Expression, exactValue, leavesOf, SIGNS } from '../numbers/expression.ts';
import { distanceFrom, type Fraction, formatFraction } from '../numbers/fraction.ts';
import type { Puzzle } from '../numbers/puzzle.ts';
import { solve } from '../numbers/solve.ts';
import { checkWorking } from '../numbers/working/check-working.ts';
import { listed } from '../text/plural.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { type Slip, slipIn } from './slip.ts';

export interface Tile extends Leaf {
  /** Its place among the puzzle's tiles. */
  index: number;
}

/** What a puzzle adds to the picture of an expression. */
export interface Goal {
  puzzle: Puzzle;
  /** The places of the tiles that are left over. */
  unused: number[];
  /** From the answer to the target. A slip has no answer. */
  distance?: Fraction;
}

/** An expression with the value of each part, and all else that its pictures say. */
export interface Worked {
  root: Part;
  /** In the order in which they are worked out. */
  forks: Fork[];
  /** The step that keeps the accent in the finished picture, if not the last. */
  marked?: Fork;
  goal?: Goal;
  slip?: Slip;
  /** In a slip, the earlier results that no step has used yet. */
  unjoined?: Fork[];
  /** Drawn as the last step ends. */
  explain?(t: Turtle, seconds: number): void;
}

type Solved = Worked & { goal: Goal };

const TO_DRAW_SLIP = 'To draw the working with this mistake marked, turn on "slip".';
export const NO_SLIP = 'A working that cannot be read, or is too long, has no picture.';

function partOf(part: Expression): Tile | Fork {
  const value = exactValue(part);
  return 'op' in part
    ? { value, op: part.op, sides: [part.left, part.right].map(partOf) }
    : { value, index: part.index };
}

export function workOut(puzzle: Puzzle, working?: Expression | string, allowsSlip = false): Solved {
  if (working === undefined) return workOutSound(puzzle, solved(puzzle));
  if (typeof working !== 'string') checkExpression(working);
  const text = typeof working === 'string' ? working : bracketed(working);
  const verdict = checkWorking(puzzle, text);
  if (verdict.valid) return workOutSound(puzzle, verdict.expression);
  const slip = slipIn(puzzle, text);
  if (slip && allowsSlip) return workOutSlip(puzzle, slip);
  const advice = slip ? TO_DRAW_SLIP : allowsSlip && NO_SLIP;
  throw new TurtleboardError('bad-working', advice ? `${verdict.message} ${advice}` : verdict.message);
}

function workOutSlip(puzzle: Puzzle, slip: Slip): Solved {
  const { root, forks } = slip;
  const sides = [root, ...forks.flatMap((fork) => fork.sides)];
  const unused = [...puzzle.tiles.keys()].filter((i) => !sides.some((side) => 'index' in side && side.index === i));
  return { root, forks, unjoined: forks.filter((fork) => !sides.includes(fork)), slip, goal: { puzzle, unused } };
}

function workOutSound(puzzle: Puzzle, expression: Expression): Solved {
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
export function workingInWords({ root, forks, goal, slip }: Solved, count: number): string {
  const { puzzle, unused, distance } = goal;
  const done = forks.slice(0, count).map(formatStep).join('; ');
  if (count < forks.length) return puzzleInWords(puzzle) + (done && ` So far: ${done}.`);
  const written = done || formatValue(root.value);
  if (!distance) return `${puzzleInWords(puzzle)} ${written}. A mistake is marked: ${slip?.message}`;
  const answer = formatFraction(root.value);
  const steps = done || `${answer} is used as it is, with no steps`;
  const outcome = distance.numerator === 0n ? 'exactly the target' : `${formatFraction(distance)} away`;
  const spare = unused.length > 0 ? ` Not used: ${listed(unused.map((index) => puzzle.tiles[index]))}.` : '';
  return `${puzzleInWords(puzzle)} ${steps}. The answer, ${answer}, is ${outcome}.${spare}`;
}
