import { alone, type Fork, type Part } from '../numbers/arithmetic/part.ts';
import type { Turtle } from '../turtle/turtle.ts';
import type { Figure } from './figure.ts';
import { question, rackAndTarget } from './heading.ts';
import { playSteps, type Reveal } from './motion.ts';
import { FRAME_ROOM, numeral, numeralSize, sign, TILE_HEIGHT, verdictSize } from './pieces.ts';
import { boxOf, type Line, moved, typeset, writeGlyphs } from './typeset.ts';
import type { Worked } from './working.ts';

const SIZE = 50;
const SIGN_ROOM = 68;
const LEADING = 14;
const VERDICT_GAP = 24;

/**
 * A line for each step, with the equals signs in a column. So are a puzzle's signs and units digits; other numbers may
 * differ so much in length that this would leave wide gaps.
 */
export function lines(worked: Worked): Figure {
  const { root, forks, goal, slip } = worked;
  const signRoom = SIGN_ROOM + (slip ? FRAME_ROOM : 0);
  const heading = goal ? rackAndTarget(goal) : question(root);
  const verdict = verdictSize(goal?.distance);
  const rows = forks.length > 0 ? forks.map(alone) : [root];
  const set = forks.map((_, row) => typeset(rows[row], SIZE));
  const questions = goal ? inColumns(set, signRoom) : set;
  const answerLeft = Math.max(0, ...questions.map(({ width }) => width + signRoom));
  const answerRoom = Math.max(...rows.map(({ value }) => numeralSize(value, SIZE).width));
  const { middles, bottom } = placeRows(rows, heading.below, slip ? TILE_HEIGHT : verdict.height);
  const width = answerLeft + answerRoom + (goal?.distance ? VERDICT_GAP + verdict.width : 0);
  const half = Math.max(width, heading.width) / 2;
  const rowAt = (row: number) => ({ x: -width / 2, y: middles[row] });

  const program = (t: Turtle): void => {
    const { begin, finish } = heading.draw(t, { x: (width - verdict.width) / 2, y: middles[middles.length - 1] });
    const answer = ({ value }: Part, isCurrent: boolean): void => {
      const own = numeralSize(value, SIZE).width;
      colored(t, isCurrent)
        .teleport(answerLeft + (goal ? answerRoom - own / 2 : own / 2), 0)
        .use(numeral, value, SIZE);
    };
    if (forks.length === 0) t.local(rowAt(0), () => answer(root, true));
    const play = (fork: Fork, reveal: Reveal): void => {
      const row = forks.indexOf(fork);
      t.together(
        () => begin(fork, reveal),
        () => reveal(rowAt(row), (isCurrent) => toEquals(colored(t, isCurrent), questions[row], answerLeft, signRoom)),
      );
      t.wait(0.3);
      reveal(rowAt(row), (isCurrent) => answer(fork, isCurrent));
    };
    playSteps(t, worked, play, finish);
  };
  return { box: { left: -half, right: half, bottom, top: heading.top }, program };
}

/** Spreads steps of two sides to one width, so that their signs line up. */
function inColumns(steps: Line[], signRoom: number): Line[] {
  const first = Math.max(...steps.map(({ glyphs: [left] }) => left.width));
  const second = Math.max(...steps.map(({ glyphs: [left, sign], width }) => width - left.width - sign.width));
  const width = first + signRoom + second;
  return steps.map((step) => {
    const [left, sign, ...right] = moved(step, width - step.width).glyphs;
    return { width, glyphs: [{ ...left, x: first - left.width / 2 }, { ...sign, x: first + signRoom / 2 }, ...right] };
  });
}

function placeRows(rows: Part[], below: number, leastHeight: number): { middles: number[]; bottom: number } {
  let top = below;
  const middles = rows.map((part) => {
    const reach = boxOf(typeset(part, SIZE));
    const half = Math.max(leastHeight / 2, numeralSize(part.value, SIZE).height / 2, -reach.bottom);
    const middle = top - Math.max(half, reach.top);
    top = middle - half - LEADING;
    return middle;
  });
  return { middles, bottom: top + LEADING };
}

function colored(t: Turtle, isCurrent: boolean): Turtle {
  return t.penColor(isCurrent ? 'accent' : 'ink');
}

/** A line as far as its equals sign, which ends at `right`. */
function toEquals(t: Turtle, line: Line, right: number, signRoom: number): void {
  writeGlyphs(t, moved(line, right - signRoom - line.width).glyphs);
  t.teleport(right - signRoom / 2, 0).use(sign, '=', SIZE);
}
