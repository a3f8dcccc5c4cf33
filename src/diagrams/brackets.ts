import { type Fork, isFork, type Part } from '../numbers/arithmetic/part.ts';
import type { Turtle } from '../turtle/turtle.ts';
import type { Figure } from './figure.ts';
import { rackAndTarget } from './heading.ts';
import { groupAt, playSteps, type Spotlight } from './motion.ts';
import { LINE, result, resultSize, verdictSize } from './pieces.ts';
import { type Glyph, type Line, moved, reachOf, typeset, writeGlyphs } from './typeset.ts';
import type { Worked } from './working.ts';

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

const SIZE = 46;

/** From a brace's ends down to its result. */
const BRACE_DEPTH = 20;

const ROW_GAP = 8;

/** The stretch of the line that a step takes, and the y at which its result ends. */
interface Span {
  left: number;
  right: number;
  bottom: number;
}

/** Sets the expression around (0, 0). Each step's result hangs below all earlier ones that it would meet. */
function placeBrackets({ root, forks, goal }: Worked): { line: Line; spans: Map<Part, Span>; whole: Span } {
  // With the whole expression on show from the start, brackets around it, a power or a negative would add nothing.
  const isHeld = (fork: Fork) => Boolean(goal) || (fork !== root && fork.op !== '^' && fork.sides.length > 1);
  const set = typeset(root, SIZE, isHeld);
  const line = moved(set, -set.width / 2);
  const spans = new Map<Part, Span>();
  const taken: Span[] = [reachOf(line)];
  for (const fork of forks) {
    const [span, { width, height }] = [reachOf(line, fork), resultSize(fork.value)];
    const overhang = Math.max(0, (width + ROW_GAP - span.right + span.left) / 2);
    const [left, right] = [span.left - overhang, span.right + overhang];
    const above = taken.filter((other) => other.left < right && other.right > left);
    const bottom = Math.min(...above.map((other) => other.bottom)) - ROW_GAP - BRACE_DEPTH - height;
    spans.set(fork, { ...span, bottom });
    taken.push({ left, right, bottom });
  }
  const [left, right, bottom] = (['left', 'right', 'bottom'] as const).map((side) => taken.map((span) => span[side]));
  return { line, spans, whole: { left: Math.min(...left), right: Math.max(...right), bottom: Math.min(...bottom) } };
}
