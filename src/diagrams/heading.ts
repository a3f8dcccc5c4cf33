import type { Fork, Part } from '../numbers/arithmetic/part.ts';
import type { Changes, Group } from '../turtle/animation.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { animateAll, DIMMED, fadeIn, groupAt, type Reveal, type Spot } from './motion.ts';
import * as pieces from './pieces.ts';
import { boxOf, type Line, moved, typeset, writeGlyphs } from './typeset.ts';
import { type Goal, tilesOf } from './working.ts';

const GAP = 28;

/** What the things around a working do as a step begins, and as the last one ends. */
export interface StepHooks {
  begin(fork: Fork, reveal: Reveal): void;
  finish?(seconds: number): void;
}

/** What stands over a working, around (0, 0). */
interface Heading {
  width: number;
  top: number;
  /** The y below which the working is set. */
  below: number;
  draw(t: Turtle, verdictSpot: Spot): StepHooks;
}

/** A puzzle's rack and target, side by side. */
export function rackAndTarget({ puzzle, unused, distance }: Goal): Heading {
  const size = pieces.tileSize(puzzle.tiles);
  const width = pieces.rackWidth(puzzle.tiles.length, size) + GAP + pieces.targetWidth(puzzle.target);
  const draw = (t: Turtle, verdictSpot: Spot): StepHooks => {
    t.teleport((width - pieces.targetWidth(puzzle.target)) / 2, 0).use(pieces.targetPlate, puzzle.target);
    const tiles = puzzle.tiles.map((value, index) =>
      groupAt(t, { x: pieces.rackX(index, size) - width / 2, y: 0 }, () => pieces.tile(t, value, size)),
    );
    return {
      // The tiles that a step takes dip toward the working.
      begin(fork) {
        // A slip may name one tile twice.
        const taken = [...new Set(tilesOf(fork).map(({ index }) => tiles[index]))];
        for (const y of [-12, 0]) {
          const dips = taken.map((tile): [Group, Changes] => [tile, { y }]);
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

/** The expression as it was typed, around (0, 0) unless it is drawn elsewhere. The current step is underlined. */
export function question(root: Part): Heading & { line: Line; drawAt(t: Turtle, middle: Spot): StepHooks } {
  const fitting = (QUESTION_SIZE * USUAL_WIDTH) / typeset(root, QUESTION_SIZE).width;
  const set = typeset(root, Math.max(SMALLEST, Math.min(QUESTION_SIZE, Math.floor(fitting))));
  const line = moved(set, -set.width / 2);
  const { top, bottom } = boxOf(line);
  const drawAt = (t: Turtle, { x, y }: Spot): StepHooks => {
    t.teleport(x, y).penColor('ink').use(writeGlyphs, line.glyphs);
    return {
      begin(fork, reveal) {
        const { left, right } = boxOf(line, fork);
        const length = right - left - 2 * pieces.LINE;
        const underline = () => t.penColor('accent').penSize(pieces.LINE).forward(length);
        reveal({ x: x + left + pieces.LINE, y: y + bottom - 9 }, (isCurrent) => isCurrent && underline());
      },
    };
  };
  return { line, width: set.width, top, below: bottom - 34, drawAt, draw: (t) => drawAt(t, { x: 0, y: 0 }) };
}
