import { type Fork, isFork, type Part } from '../numbers/arithmetic/part.ts';
import type { Turtle } from '../turtle/turtle.ts';
import type { Figure } from './figure.ts';
import { type Box, join } from './figure.ts';
import { rackAndTarget } from './heading.ts';
import { groupAt, playSteps, type Reveal } from './motion.ts';
import { FRAME_ROOM, LINE, result, resultSize, verdictSize } from './pieces.ts';
import { boxOf, type Glyph, type Line, moved, row, typeset, writeGlyphs } from './typeset.ts';
import type { Worked } from './working.ts';

const SIZE = 46;
/** From a brace's ends down to its result. */
const BRACE_DEPTH = 20;
const ROW_GAP = 8;
const VERDICT_GAP = 18;

/** The whole expression on one line, where each step inks in its own part. A puzzle's starts as brackets and blanks. */
export function brackets(worked: Worked): Figure {
  const { root, forks, goal } = worked;
  const { line, spans, whole } = placeBrackets(worked);
  const heading = goal && rackAndTarget(goal);
  const origin = { x: 0, y: heading ? heading.below - boxOf(line).top - 4 : 0 };
  const spanOf = (part: Part): Box => {
    const span = spans.get(part) ?? whole;
    return { ...span, bottom: span.bottom + origin.y };
  };
  const glyphsOf = (fork: Fork): Glyph[] =>
    line.glyphs.filter(({ part }) => part === fork || (!isFork(part) && fork.sides.includes(part)));
  const answer = isFork(root) ? resultSize(root.value) : { width: line.width, height: SIZE };
  const bottom = whole.bottom + origin.y;
  const verdictWidth = verdictSize(goal?.distance).width;
  const verdictSpot = { x: (answer.width + verdictWidth) / 2 + VERDICT_GAP, y: bottom + answer.height / 2 };
  const half = Math.max(-whole.left, whole.right, (heading?.width ?? 0) / 2);

  const program = (t: Turtle): void => {
    const hooks = heading?.draw(t, verdictSpot);
    if (!isFork(root)) t.penColor('accent').teleport(0, origin.y).use(writeGlyphs, line.glyphs);
    const waiting = forks.map((fork) =>
      groupAt(t, origin, () => (goal ? blanks : writeGlyphs)(t.penColor('muted'), glyphsOf(fork))),
    );
    const play = (fork: Fork, reveal: Reveal): void => {
      t.together(
        () => hooks?.begin(fork, reveal),
        () => t.animate(waiting[forks.indexOf(fork)], { opacity: 0 }, { seconds: 0.3 }),
        () => reveal(origin, (isCurrent) => writeGlyphs(t.penColor(isCurrent ? 'accent' : 'ink'), glyphsOf(fork))),
      );
      showResult(t.wait(0.3), fork, spanOf(fork), reveal);
    };
    playSteps(t, worked, play, hooks?.finish);
  };
  const right = goal?.distance ? Math.max(half, verdictSpot.x + verdictWidth / 2) : half;
  return { box: { left: -half, right, bottom, top: heading?.top ?? boxOf(line).top }, program };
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

function showResult(t: Turtle, { value }: Fork, span: Box, reveal: Reveal): void {
  const { height } = resultSize(value);
  reveal({ x: (span.left + span.right) / 2, y: span.bottom + height / 2 }, (isCurrent) => {
    t.use(result, value, isCurrent).penColor(isCurrent ? 'accent' : 'muted');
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

/** Sets the expression around (0, 0). Each step's result hangs below all earlier ones that it would meet. */
function placeBrackets({ root, forks, goal, unjoined = [] }: Worked): {
  line: Line;
  spans: Map<Part, Box>;
  whole: Box;
} {
  // With the whole expression on show from the start, brackets around it, a power or a negative would add nothing.
  const isHeld = (fork: Fork) => Boolean(goal) || (fork !== root && fork.op !== '^' && fork.sides.length > 1);
  const before = unjoined.flatMap((fork) => [typeset(fork, SIZE, isHeld), { glyphs: [], width: SIZE }]);
  const set = row(...before, typeset(root, SIZE, isHeld, FRAME_ROOM));
  const line = moved(set, -set.width / 2);
  const spans = new Map<Part, Box>();
  const taken: Box[] = [boxOf(line)];
  for (const fork of forks) {
    const [span, { width, height }] = [boxOf(line, fork), resultSize(fork.value)];
    const overhang = Math.max(0, (width + ROW_GAP - span.right + span.left) / 2);
    const [left, right] = [span.left - overhang, span.right + overhang];
    const above = taken.filter((other) => other.left < right && other.right > left);
    const bottom = Math.min(...above.map((other) => other.bottom)) - ROW_GAP - BRACE_DEPTH - height;
    spans.set(fork, { ...span, bottom });
    taken.push({ ...span, left, right, bottom });
  }
  return { line, spans, whole: taken.reduce(join) };
}
