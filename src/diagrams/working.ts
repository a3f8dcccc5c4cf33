import { TurtleboardError } from '../error.ts';
import { checkExpression, type Expression, leavesOf, SIGNS, type Step, stepsOf } from '../numbers/expression.ts';
import { calculate, type Fraction, formatFraction, fraction } from '../numbers/fraction.ts';
import type { Puzzle } from '../numbers/puzzle.ts';
import { solve } from '../numbers/solve.ts';
import { checkWorking } from '../numbers/working/check-working.ts';

export interface Leaf {
  value: Fraction;
  /** Its place among the puzzle's tiles. */
  index: number;
}

export interface Fork {
  value: Fraction;
  step: Step;
  sides: [left: Part, right: Part];
}

export type Part = Leaf | Fork;

/** A legal expression with the value of each part, and all else that its pictures say. */
export interface Worked {
  puzzle: Puzzle;
  root: Part;
  /** In the order in which they are worked out. */
  forks: Fork[];
  /** The places of the tiles that are left over. */
  unused: number[];
  /** From the answer to the target. */
  distance: Fraction;
}

export function workOut(puzzle: Puzzle, working?: Expression | string): Worked {
  const expression = working === undefined ? solved(puzzle) : checked(puzzle, working);
  const steps = stepsOf(expression);
  const forks: Fork[] = [];
  const partOf = (part: Expression): Part => {
    if (!('op' in part)) return { value: fraction(part.tile), index: part.index };
    const sides: Fork['sides'] = [partOf(part.left), partOf(part.right)];
    const step = steps[forks.length];
    const fork = { value: step.value, step, sides };
    forks.push(fork);
    return fork;
  };
  const root = partOf(expression);
  const used = leavesOf(expression).map(({ index }) => index);
  const unused = [...puzzle.tiles.keys()].filter((index) => !used.includes(index));
  const { numerator, denominator } = calculate(root.value, '-', fraction(puzzle.target)) as Fraction;
  return { puzzle, root, forks, unused, distance: fraction(numerator < 0n ? -numerator : numerator, denominator) };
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

export function tilesOf({ sides }: Fork): Leaf[] {
  return sides.filter((side) => 'index' in side);
}

// Made on first use, since making one slows the start of every command.
let englishList: Intl.ListFormat | undefined;

export function listed(tiles: readonly number[]): string {
  englishList ??= new Intl.ListFormat('en');
  return englishList.format(tiles.map(String));
}

export function puzzleInWords({ tiles, target, rules }: Puzzle): string {
  const noun = rules === 'make24' ? 'card' : 'tile';
  return `The ${tiles.length === 1 ? `${noun} is` : `${noun}s are`} ${listed(tiles)}. The target is ${target}.`;
}

/** The working as far as its first `count` steps. */
export function workingInWords({ puzzle, root, forks, unused, distance }: Worked, count = forks.length): string {
  const done = forks
    .slice(0, count)
    .map(({ step }) => step.text)
    .join('; ');
  if (count < forks.length) return puzzleInWords(puzzle) + (done && ` So far: ${done}.`);
  const answer = formatFraction(root.value);
  const steps = done || `${answer} is used as it is, with no steps`;
  const outcome = distance.numerator === 0n ? 'exactly the target' : `${formatFraction(distance)} away`;
  const spare = unused.length > 0 ? ` Not used: ${listed(unused.map((index) => puzzle.tiles[index]))}.` : '';
  return `${puzzleInWords(puzzle)} ${steps}. The answer, ${answer}, is ${outcome}.${spare}`;
}
