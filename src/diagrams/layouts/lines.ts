import { SIGNS } from '../../numbers/expression.ts';
import { type Fraction, isWhole } from '../../numbers/fraction.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Figure } from '../figure.ts';
import { playSteps } from '../motion.ts';
import { numeral, numeralSize, sign, widthOf, words } from '../numeral.ts';
import { TARGET_TOP, verdictSize } from '../pieces.ts';
import type { Fork, Worked } from '../working.ts';
import { BELOW_HEADING, conclude, heading, headingWidth, nod } from './heading.ts';

const SIZE = 50;
const SIGN_ROOM = 68;
const LEADING = 14;
const VERDICT_GAP = 24;

/** Each column is named for its right edge, against which its numerals are set. */
interface Columns {
  first: number;
  second: number;
  secondLeft: number;
  answer: number;
}

/** A line for each step, with the signs and the units digits in columns. */
export function lines(worked: Worked): Figure {
  const { puzzle, root, forks, distance } = worked;
  const columns = placeColumns(worked);
  const { middles, bottom } = placeRows(worked);
  const verdictWidth = verdictSize(distance).width;
  const width = columns.answer + VERDICT_GAP + verdictWidth;
  const half = Math.max(width, headingWidth(puzzle)) / 2;
  const rowAt = (row: number) => ({ x: -width / 2, y: middles[row] });

  const program = (t: Turtle): void => {
    const tiles = heading(t, puzzle);
    if (forks.length === 0) t.local(rowAt(0), () => endingAt(t.penColor('accent'), columns.answer, root.value));
    playSteps(
      t,
      worked,
      (fork, spotlight) => {
        const row = rowAt(forks.indexOf(fork));
        t.together(
          () => nod(t, tiles, fork),
          () => spotlight.show(row, (inHand) => question(colored(t, inHand), fork, columns)),
        );
        t.wait(0.3);
        spotlight.show(row, (inHand) => endingAt(colored(t, inHand), columns.answer, fork.value));
      },
      (seconds) => {
        const spot = { x: (width - verdictWidth) / 2, y: middles[middles.length - 1] };
        conclude(t, worked, tiles, spot, seconds);
      },
    );
  };
  return { box: { left: -half, right: half, bottom, top: TARGET_TOP }, program };
}

function placeColumns({ root, forks }: Worked): Columns {
  if (forks.length === 0) return { first: 0, secondLeft: 0, second: 0, answer: numeralSize(root.value, SIZE).width };
  const widest = (width: (fork: Fork) => number): number => Math.max(...forks.map(width));
  const first = widest(({ step }) => numeralSize(step.left, SIZE).width);
  const secondLeft = first + SIGN_ROOM;
  const second = secondLeft + widest(({ step }) => numeralSize(step.right, SIZE).width + 2 * bracketRoom(step.right));
  return {
    first,
    secondLeft,
    second,
    answer: second + SIGN_ROOM + widest(({ value }) => numeralSize(value, SIZE).width),
  };
}

function placeRows({ root, forks, distance }: Worked): { middles: number[]; bottom: number } {
  const rows = forks.length > 0 ? forks.map(({ step }) => [step.left, step.right, step.value]) : [[root.value]];
  let top = BELOW_HEADING;
  const middles = rows.map((values) => {
    const height = Math.max(verdictSize(distance).height, ...values.map((value) => numeralSize(value, SIZE).height));
    top -= height + LEADING;
    return top + LEADING + height / 2;
  });
  return { middles, bottom: top + LEADING };
}

function colored(t: Turtle, inHand: boolean): Turtle {
  return t.penColor(inHand ? 'accent' : 'ink');
}

/** A negative number after a sign goes in brackets. */
function bracketRoom(value: Fraction): number {
  return value.numerator < 0n ? widthOf('(', bracketSize(value)) + 2 : 0;
}

function bracketSize(value: Fraction): number {
  return isWhole(value) ? SIZE : SIZE * 1.5;
}

/** A line as far as its equals sign. */
function question(t: Turtle, { step }: Fork, { first, secondLeft, second }: Columns): void {
  const room = bracketRoom(step.right);
  endingAt(t, first, step.left);
  t.teleport(secondLeft - SIGN_ROOM / 2, 0).use(sign, SIGNS[step.op], SIZE);
  if (room) {
    const opening = second - 1.5 * room - numeralSize(step.right, SIZE).width;
    t.teleport(opening, 3).use(words, '(', bracketSize(step.right));
    t.teleport(second - room / 2, 3).use(words, ')', bracketSize(step.right));
  }
  endingAt(t, second - room, step.right);
  t.teleport(second + SIGN_ROOM / 2, 0).use(sign, '=', SIZE);
}

function endingAt(t: Turtle, right: number, value: Fraction): void {
  t.teleport(right - numeralSize(value, SIZE).width / 2, 0).use(numeral, value, SIZE);
}
