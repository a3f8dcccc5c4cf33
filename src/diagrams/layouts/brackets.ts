import { SIGNS } from '../../numbers/expression.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Figure } from '../figure.ts';
import { groupAt, playSteps, type Spotlight } from '../motion.ts';
import { numeral, sign, words } from '../numeral.ts';
import { LINE, result, resultSize, TARGET_TOP, verdictSize } from '../pieces.ts';
import { type Fork, type Part, tilesOf, type Worked } from '../working.ts';
import { BELOW_HEADING, conclude, heading, headingWidth, nod } from './heading.ts';
import { BRACE_DEPTH, bracketRoom, placeBrackets, SIGN_ROOM, SIZE, type Span } from './place-brackets.ts';

const LINE_Y = BELOW_HEADING - SIZE / 2 - 4;
const VERDICT_GAP = 18;

type SpanOf = (part: Part) => Span;

const middleOf = ({ left, right }: Span): number => (left + right) / 2;

/** The whole expression on one line. It starts as brackets and blanks, and each step fills in its own. */
export function brackets(worked: Worked): Figure {
  const { puzzle, root, forks, distance } = worked;
  const spans = placeBrackets(root);
  const shift = middleOf(spans.get(root) as Span);
  const spanOf: SpanOf = (part) => {
    const { left, right, bottom } = spans.get(part) as Span;
    return { left: left - shift, right: right - shift, bottom: bottom + LINE_Y };
  };
  const answer = 'step' in root ? resultSize(root.value) : { width: 2 * shift, height: SIZE };
  const { bottom } = spanOf(root);
  const verdictWidth = verdictSize(distance).width;
  const verdictSpot = { x: (answer.width + verdictWidth) / 2 + VERDICT_GAP, y: bottom + answer.height / 2 };
  const half = Math.max(shift, headingWidth(puzzle) / 2);

  const program = (t: Turtle): void => {
    const tiles = heading(t, puzzle);
    if ('index' in root) t.penColor('accent').teleport(0, LINE_Y).use(numeral, root.value, SIZE);
    const blanks = forks.map((fork) => groupAt(t, { x: 0, y: LINE_Y }, () => blank(t, fork, spanOf)));
    playSteps(
      t,
      worked,
      (fork, spotlight) => {
        t.together(
          () => nod(t, tiles, fork),
          () => t.animate(blanks[forks.indexOf(fork)], { opacity: 0 }, { seconds: 0.3 }),
          () => spotlight.show({ x: 0, y: LINE_Y }, (inHand) => filledIn(t, fork, spanOf, inHand)),
        );
        showResult(t.wait(0.3), fork, spanOf(fork), spotlight);
      },
      (seconds) => conclude(t, worked, tiles, verdictSpot, seconds),
    );
  };
  const right = Math.max(half, verdictSpot.x + verdictWidth / 2);
  return { box: { left: -half, right, bottom, top: TARGET_TOP }, program };
}

function pairOfBrackets(t: Turtle, { left, right }: Span): void {
  t.teleport(left + bracketRoom() / 2, 3).use(words, '(', SIZE);
  t.teleport(right - bracketRoom() / 2, 3).use(words, ')', SIZE);
}

function blank(t: Turtle, fork: Fork, spanOf: SpanOf): void {
  pairOfBrackets(t.penColor('muted').penSize(LINE), spanOf(fork));
  for (const { left, right } of tilesOf(fork).map(spanOf)) t.teleport(left + 3, -17).setX(right - 3);
  t.teleport(spanOf(fork.sides[0]).right + SIGN_ROOM / 2, 0).ellipse(14, 14);
}

function filledIn(t: Turtle, fork: Fork, spanOf: SpanOf, inHand: boolean): void {
  pairOfBrackets(t.penColor(inHand ? 'accent' : 'ink'), spanOf(fork));
  for (const leaf of tilesOf(fork)) t.teleport(middleOf(spanOf(leaf)), 0).use(numeral, leaf.value, SIZE);
  t.teleport(spanOf(fork.sides[0]).right + SIGN_ROOM / 2, 0).use(sign, SIGNS[fork.step.op], SIZE);
}

function showResult(t: Turtle, { value }: Fork, span: Span, spotlight: Spotlight): void {
  const { height } = resultSize(value);
  spotlight.show({ x: middleOf(span), y: span.bottom + height / 2 }, (inHand) => {
    t.use(result, value, inHand).penColor(inHand ? 'accent' : 'muted');
    for (const mirror of [false, true]) {
      t.local({ y: height / 2 + BRACE_DEPTH, mirror }, () => halfBrace(t, (span.right - span.left) / 2 - 5));
    }
  });
}

function halfBrace(t: Turtle, reach: number): void {
  const curl = 8;
  t.penSize(LINE).teleport(-reach, 0).setHeading(270);
  t.circle(curl, 90)
    .forward(reach - 2 * curl)
    .circle(-curl, 90);
}
