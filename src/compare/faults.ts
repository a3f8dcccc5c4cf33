// Where two pictures differ: wherever one shows a color that the other has nowhere near.

import { type Box, middleOf } from '../drawing/box.ts';
import type { Point } from '../drawing/matrix.ts';
import { isSamePaint } from '../drawing/paint.ts';
import { marksOf, type Picture, type Piece } from './picture.ts';
import { type Aspect, areAlike, pointOf, type Sight, sightOf } from './sight.ts';
import { type Tile, tilesOf } from './tiles.ts';

/** A spot of a few pixels that is wrong. `color` is what the picture that has it shows there. */
export interface Fault {
  kind: 'missing' | 'extra' | 'color';
  point: Point;
  color: number;
}

/** A tile has so many cells each way, and each gives at most one fault for each picture. */
const CELLS = 8;
/** Far more than a picture can show. A line that runs away is followed no further. */
const MOST_FAULTS = 100_000;

/** The ways to the samples within a pixel and a half, and a little more for the grid, nearest first. */
const REACH = [-3, -2, -1, 0, 1, 2, 3]
  .flatMap((x, _, steps) => steps.map((y) => ({ x, y, distance: Math.hypot(x, y) })))
  .filter(({ distance }) => distance <= 3.5)
  .sort((a, b) => a.distance - b.distance);
const [BESIDE, NEAR] = [1.5, 2.5].map((most) => REACH.findIndex(({ distance }) => distance > most));

/** The faults nearest to the model's middle come first. After each tile, `isEnough` may end the search. */
export function faultsOf(
  drawing: Picture,
  model: Picture,
  aspect: Aspect,
  isEnough?: (faults: Fault[]) => boolean,
): Fault[] {
  const faults: Fault[] = [];
  const [x, y] = middleOf(model.bounds).map((each) => each || 0);
  const rank = (box: Box) => Math.hypot((box.left + box.right) / 2 - x, (box.bottom + box.top) / 2 - y);
  for (const tile of tilesOf([drawing, model], rank)) {
    if (isSamePaint(drawing.background, model.background) && areIdentical(tile.pieces)) continue;
    const sights = [drawing, model].map(({ background }, i) => sightOf(tile, i, background, aspect));
    const unlike = unlikeIn(tile, sights[0], sights[1]);
    for (const [i, own] of sights.entries()) {
      for (const at of straysAmong(unlike, tile, own, sights[1 - i])) {
        // Background that has no match means that the other picture has paint there.
        const painter = own.layers[at] ? i : 1 - i;
        const [point, color] = [pointOf(tile, own.side, at), sights[painter].colors[at]];
        faults.push({ kind: painter === 0 ? 'extra' : 'missing', point, color });
      }
    }
    if (faults.length >= MOST_FAULTS || (faults[0] && isEnough?.(faults))) break;
  }
  return faults;
}

export function areSame(drawing: Picture, model: Picture, aspect: Aspect): boolean {
  return faultsOf(drawing, model, aspect, () => true).length === 0;
}

/** Most of an answer is often drawn just as its model is, and need not be sampled. */
function areIdentical(pieces: Piece[][]): boolean {
  const isEqual = (key: (each: Piece[]) => unknown) =>
    JSON.stringify(key(pieces[0])) === JSON.stringify(key(pieces[1]));
  return isEqual((each) => each.map(({ lines }) => [lines.length, lines[0][0]])) && isEqual(marksOf);
}

/** The samples inside the margin that are not the same in both. */
function unlikeIn({ margin }: Tile, { side, colors }: Sight, { colors: others }: Sight): number[] {
  const unlike: number[] = [];
  for (let row = margin; row < side - margin; row++) {
    for (let at = row * side + margin, end = (row + 1) * side - margin; at < end; at++)
      if (colors[at] !== others[at]) unlike.push(at);
  }
  return unlike;
}

/** The first sample in each cell that shows what the other sight lacks. */
function straysAmong(
  unlike: number[],
  { isSmooth, margin }: Tile,
  { side, colors, layers }: Sight,
  { colors: others }: Sight,
): number[] {
  const offsets = REACH.map(({ x, y }) => y * side + x);
  const reach = isSmooth ? BESIDE : REACH.length;

  /** Whether this sight has a color among so many of the samples nearest to a place. */
  function has(color: number, at: number, count: number): boolean {
    for (let i = 0; i < count; i++) if (areAlike(colors[at + offsets[i]], color)) return true;
    return false;
  }

  /** A chink, or a thin line, may be hidden in the other picture by paint that lies just beside it in this one. */
  function mayBeHidden(at: number): boolean {
    const count = layers[at] && !isSmooth ? NEAR : BESIDE;
    const isOver = (step: number, i: number) =>
      i < count && layers[at + step] > layers[at] && !areAlike(colors[at + step], colors[at]);
    return has(others[at], at, count) && offsets.some(isOver);
  }

  function isStray(at: number): boolean {
    for (let i = 0; i < reach; i++) {
      if (!areAlike(colors[at], others[at + offsets[i]])) continue;
      // Only an edge has the full reach, or a gap would be closed from both ends, and dashes would pass for a line.
      if (i < NEAR || !has(colors[at], at - offsets[i], BESIDE)) return false;
    }
    return !mayBeHidden(at);
  }

  /** A sliver falls between the samples in one picture and not in the other, so it takes a square of four to count. */
  function isSolid(at: number, x: number, y: number): boolean {
    const isSquare =
      areAlike(colors[at], colors[at + x]) &&
      areAlike(colors[at], colors[at + y]) &&
      areAlike(colors[at], colors[at + x + y]);
    return isSquare && (isStray(at + x) || isStray(at + y));
  }

  const size = (side - 2 * margin) / CELLS;
  const isFound: boolean[] = [];
  return unlike.filter((at) => {
    const cell = (((at / side - margin) / size) | 0) * CELLS + ((((at % side) - margin) / size) | 0);
    if (isFound[cell] || !isStray(at)) return false;
    isFound[cell] =
      isSmooth || isSolid(at, 1, side) || isSolid(at, -1, side) || isSolid(at, 1, -side) || isSolid(at, -1, -side);
    return isFound[cell];
  });
}
