import type { Fork, Part } from '../numbers/arithmetic/part.ts';
import type { Changes, Group } from '../turtle/animation.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { animateAll, DIMMED, fadeIn, groupAt, type Spot, type Spotlight } from './motion.ts';
import * as pieces from './pieces.ts';
import { LINE } from './pieces.ts';
import { type Line, moved, reachOf, typeset, writeGlyphs } from './typeset.ts';
import { type Goal, tilesOf } from './working.ts';

const GAP = 28;

/** What the things around a working do as a step begins, and as the last one ends. */
export interface Cues {
  begin(fork: Fork, spotlight: Spotlight): void;
  finish?(seconds: number): void;
}

/** What stands over a working, around (0, 0). */
interface Heading {
  width: number;
  top: number;
  /** The y below which the working is set. */
  below: number;
  draw(t: Turtle, verdictSpot: Spot): Cues;
}

/** A puzzle's rack and target, side by side. */
export function rackAndTarget({ puzzle, unused, distance }: Goal): Heading {
  const size = pieces.tileSize(puzzle.tiles);
  const width = pieces.rackWidth(puzzle.tiles.length, size) + GAP + pieces.targetWidth(puzzle.target);
  const draw = (t: Turtle, verdictSpot: Spot): Cues => {
    t.teleport((width - pieces.targetWidth(puzzle.target)) / 2, 0).use(pieces.targetPlate, puzzle.target);
    const tiles = puzzle.tiles.map((value, index) =>
      groupAt(t, { x: pieces.rackX(index, size) - width / 2, y: 0 }, () => pieces.tile(t, value, size)),
    );
    return {
      // The tiles that a step takes dip toward the working.
      begin(fork) {
        for (const y of [-12, 0]) {
          const dips = tilesOf(fork).map(({ index }): [Group, Changes] => [tiles[index], { y }]);
          animateAll(t, dips, 0.16);
        }
      },
      finish: (seconds) =>
        t.together(
          () => fadeIn(t, verdictSpot, () => pieces.verdict(t, distance), seconds),
          ...unused.map((index) => () => t.animate(tiles[index], { opacity: DIMMED }, { seconds })),
        ),
    };
  };
  return { width, top: pieces.TARGET_TOP, below: -pieces.TILE_HEIGHT / 2 - 24, draw };
}

const QUESTION_SIZE = 50;

/** A wider expression is set smaller, so that it does not dwarf its working. */
const USUAL_WIDTH = 900;
const SMALLEST = 28;

/** The expression as it was typed, around (0, 0) unless it is drawn elsewhere. The step in hand is underlined. */
export function question(root: Part): Heading & { line: Line; drawAt(t: Turtle, middle: Spot): Cues } {
  const fitting = (QUESTION_SIZE * USUAL_WIDTH) / typeset(root, QUESTION_SIZE).width;
  const set = typeset(root, Math.max(SMALLEST, Math.min(QUESTION_SIZE, Math.floor(fitting))));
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
