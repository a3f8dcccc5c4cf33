import { type Fork, isFork, type Part } from '../../numbers/arithmetic/part.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Figure } from '../figure.ts';
import { groupAt, playSteps, type Spotlight } from '../motion.ts';
import { LINE, result, resultSize, verdictSize } from '../pieces.ts';
import type { Worked } from '../working.ts';
import { rackAndTarget } from './heading.ts';
import { BRACE_DEPTH, placeBrackets, SIZE, type Span } from './place-brackets.ts';
import { type Glyph, reachOf, writeGlyphs } from './typeset.ts';

const VERDICT_GAP = 18;

const middleOf = ({ left, right }: Span): number => (left + right) / 2;

/** The whole expression on one line, where each step inks in its own part. A puzzle's starts as brackets and blanks. */
export function brackets(worked: Worked): Figure {
  const { root, forks, goal } = worked;
  const { line, spans, whole } = placeBrackets(worked);
  const heading = goal && rackAndTarget(goal);
  const origin = { x: 0, y: heading ? heading.below - SIZE / 2 - 4 : 0 };
  const spanOf = (part: Part): Span => {
    const span = spans.get(part) ?? whole;
    return { ...span, bottom: span.bottom + origin.y };
  };
  const glyphsOf = (fork: Fork): Glyph[] =>
    line.glyphs.filter(({ part }) => part === fork || (!isFork(part) && fork.sides.includes(part)));
  const answer = isFork(root) ? resultSize(root.value) : { width: line.width, height: SIZE };
  const { bottom } = spanOf(root);
  const verdictWidth = goal ? verdictSize(goal.distance).width : 0;
  const verdictSpot = { x: (answer.width + verdictWidth) / 2 + VERDICT_GAP, y: bottom + answer.height / 2 };
  const half = Math.max(-whole.left, whole.right, (heading?.width ?? 0) / 2);

  const program = (t: Turtle): void => {
    const cues = heading?.draw(t, verdictSpot);
    if (!isFork(root)) t.penColor('accent').teleport(0, origin.y).use(writeGlyphs, line.glyphs);
    const waiting = forks.map((fork) =>
      groupAt(t, origin, () => (goal ? blanks : writeGlyphs)(t.penColor('muted'), glyphsOf(fork))),
    );
    const play = (fork: Fork, spotlight: Spotlight): void => {
      t.together(
        () => cues?.begin(fork, spotlight),
        () => t.animate(waiting[forks.indexOf(fork)], { opacity: 0 }, { seconds: 0.3 }),
        () => spotlight.show(origin, (inHand) => writeGlyphs(t.penColor(inHand ? 'accent' : 'ink'), glyphsOf(fork))),
      );
      showResult(t.wait(0.3), fork, spanOf(fork), spotlight);
    };
    playSteps(t, worked, play, cues?.finish);
  };
  const right = goal ? Math.max(half, verdictSpot.x + verdictWidth / 2) : half;
  return { box: { left: -half, right, bottom, top: heading?.top ?? reachOf(line).top }, program };
}

function blanks(t: Turtle, glyphs: Glyph[]): void {
  t.penSize(LINE);
  for (const glyph of glyphs) {
    const { x, width, ink } = glyph;
    if (typeof ink !== 'string') t.teleport(x - width / 2 + 3, -17).setX(x + width / 2 - 3);
    else if ('()'.includes(ink)) writeGlyphs(t, [glyph]);
    else t.teleport(x, 0).ellipse(14, 14);
  }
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
  const curl = Math.min(8, reach / 2);
  t.penSize(LINE).teleport(-reach, 0).setHeading(270);
  t.circle(curl, 90)
    .forward(reach - 2 * curl)
    .circle(-curl, 90);
}
