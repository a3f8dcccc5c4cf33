import type { Part } from '../../numbers/arithmetic/part.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Spot } from '../motion.ts';
import { LINE } from '../pieces.ts';
import type { Cues, Heading } from './heading.ts';
import { type Line, moved, reachOf, typeset, writeGlyphs } from './typeset.ts';

const SIZE = 50;

/** A wider expression is set smaller, so that it does not dwarf its working. */
const USUAL_WIDTH = 900;
const SMALLEST = 28;

/** The expression as it was typed, around (0, 0) unless it is drawn elsewhere. The step in hand is underlined. */
export function question(root: Part): Heading & { line: Line; drawAt(t: Turtle, middle: Spot): Cues } {
  const fitting = (SIZE * USUAL_WIDTH) / typeset(root, SIZE).width;
  const set = typeset(root, Math.max(SMALLEST, Math.min(SIZE, Math.floor(fitting))));
  const line = moved(set, -set.width / 2);
  const { top, bottom } = reachOf(line);
  const drawAt = (t: Turtle, { x, y }: Spot): Cues => {
    t.teleport(x, y).penColor('ink').use(writeGlyphs, line.glyphs);
    return {
      begin(fork, spotlight) {
        const { left, right } = reachOf(line, fork);
        const underline = () =>
          t
            .penColor('accent')
            .penSize(LINE)
            .forward(right - left - 2 * LINE);
        spotlight.show({ x: x + left + LINE, y: y + bottom - 9 }, (inHand) => inHand && underline());
      },
    };
  };
  return { line, width: set.width, top, below: bottom - 34, drawAt, draw: (t) => drawAt(t, { x: 0, y: 0 }) };
}
