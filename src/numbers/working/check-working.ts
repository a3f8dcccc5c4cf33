import { describe, TurtleboardError } from '../../error.ts';
import { type Expression, leavesOf } from '../expression.ts';
import { fraction, isEqual, toNumber } from '../fraction.ts';
import { checkPuzzle, type Puzzle, type Rules } from '../puzzle.ts';
import { across, attempt, Fault, type Reason } from './fault.ts';
import { parseWorking, type Term } from './parse.ts';
import { readLines } from './reader.ts';
import { fullestWay, tilesUnused } from './ways.ts';

/**
 * What `checkWorking` finds. `valid` means legal, and `exact` means on target. A fault is at `text.slice(from, to)`.
 *
 * @example
 * const verdict: Verdict = checkWorking({ tiles: [75, 3, 9], target: 702 }, '75 × 9');
 * console.log(verdict.valid ? verdict.value : verdict.message);
 */
export type Verdict =
  | { readonly valid: true; readonly value: number; readonly exact: boolean; readonly expression: Expression }
  | {
      readonly valid: false;
      readonly reason: Reason;
      readonly message: string;
      readonly from: number;
      readonly to: number;
    };

const LONGEST_WORKING = 2000;

/**
 * Checks a working as a person typed it: one expression, a step on each line, a running total, or a mix of them.
 * A working that is not legal gets a verdict that says why and where. Only a bad puzzle throws.
 *
 * @example
 * checkWorking({ tiles: [75, 3, 9, 4], target: 706 }, '75 + 3 = 78 x 9 = 702 + 4');
 * // { valid: true, value: 706, exact: true, expression: … }
 */
export function checkWorking(puzzle: Puzzle, text: string): Verdict {
  const [reading] = bestReading(puzzle, text);
  if (!(reading instanceof Fault)) return reading;
  const { reason, message, from, to } = reading;
  return { valid: false, reason, message, from, to };
}

/** The fault in a working that can be read, and its lines as they were read. */
export function findFault(puzzle: Puzzle, text: string): { fault: Fault; lines: Term[] } | undefined {
  const [fault, splitResults] = bestReading(puzzle, text);
  if (!(fault instanceof Fault) || fault.reason === 'syntax' || fault.reason === 'too-long') return undefined;
  return { fault, lines: parseWorking(text, checkPuzzle(puzzle), splitResults)[0] };
}

function bestReading(puzzle: Puzzle, text: string): [Verdict | Fault, splitResults: boolean] {
  const rules = checkPuzzle(puzzle);
  if (typeof text !== 'string') {
    const message = `checkWorking() needs the working as text, such as "75 + 3", but got ${describe(text)}.`;
    throw new TurtleboardError('bad-argument', message);
  }
  const first = attempt(() => readWorking(puzzle, rules, text, false));
  if (!(first instanceof Fault)) return [first, false];
  // In `25 × 4 = 100,100 + 3` the comma turns out to end a step.
  const second = attempt(() => readWorking(puzzle, rules, text, true));
  const isBetter = !(second instanceof Fault) || (first.reason === 'wrong-result' && second.from > first.from);
  return isBetter ? [second, true] : [first, false];
}

function readWorking({ tiles, target }: Puzzle, rules: Rules, text: string, splitResults: boolean): Verdict {
  if (text.length > LONGEST_WORKING) {
    const message = `A working can have at most 2,000 characters, but this one has ${text.length.toLocaleString('en')}.`;
    throw new Fault('too-long', { from: LONGEST_WORKING, to: text.length }, message);
  }
  const [lines, notes] = parseWorking(text, rules, splitResults);
  const parts = [...lines, ...notes].sort((a, b) => a.from - b.from);
  const answer = readLines(parts, text, tiles, rules);
  if (!answer) {
    const message = 'There is no working yet. Join the tiles with + − × ÷ and brackets.';
    throw new Fault('syntax', { from: 0, to: text.length }, message);
  }
  const expression = fullestWay(answer.ways);
  const used = leavesOf(expression).map(({ index }) => index);
  const unused = tiles.filter((_, index) => !used.includes(index));
  if (rules.everyTile && unused.length > 0) throw tilesUnused(unused, across(lines[0], lines[lines.length - 1]));
  return { valid: true, value: toNumber(answer.value), exact: isEqual(answer.value, fraction(target)), expression };
}
