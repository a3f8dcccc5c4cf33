// Small parts of a picture as pixels, to be held against each other.
import { markBounds } from '../../drawing/bounds.ts';
import { type Box, boxAround, isEmpty, overlap } from '../../drawing/box.ts';
import { type FlatMark, flattenParts, partsOf } from '../../drawing/parts.ts';
import { laidOver, sample } from '../../drawing/samples.ts';
import type { Scene } from '../../drawing/scene.ts';
import { centerOf } from '../picture/grid.ts';
import type { Cell } from '../rules.ts';

/** Each pixel as 0xRRGGBB, or `CLEAR`. */
export type Patch = Int32Array;
export const CLEAR = -1;

export interface BoundedMark extends FlatMark {
  box: Box;
}

/** Tokens have outlines, and reach a pixel or two into the next cell, so only so much of a cell is looked at. */
export const INSIDE = 88;
/** In levels of red, green and blue, added up. */
const FAINTEST = 16;

export function boundedMarksOf(scene: Scene): BoundedMark[] {
  // The sampler would measure a copy again.
  const marks = flattenParts(partsOf(scene.nodes, scene)).map((flat) => Object.assign(flat, { box: markBounds(flat) }));
  return marks.filter(({ box }) => !isEmpty(box));
}

export function insideOf(cell: Cell): Box {
  const { x, y } = centerOf(cell);
  return boxAround(x, y, INSIDE, INSIDE);
}

/** What the marks paint over `under`, which is white unless given. Where they paint nothing, it is clear. */
export function patchOf(marks: readonly BoundedMark[], box: Box, under?: Patch): Patch {
  const { cover, colors } = sample(
    marks.filter((mark) => !isEmpty(overlap(mark.box, box))),
    box,
  );
  const patch = new Int32Array(cover.length).fill(CLEAR);
  for (let at = 0; at < patch.length; at++) {
    if (cover[at] === 0) continue;
    patch[at] = laidOver(under?.[at] ?? 0xffffff, colors[3 * at], colors[3 * at + 1], colors[3 * at + 2], cover[at]);
  }
  return patch;
}

export function over(patch: Patch, under: Patch): Patch {
  return patch.map((pixel, at) => (pixel === CLEAR ? under[at] : pixel));
}

export function isSamePixel(a: number, b: number): boolean {
  if (a === b || a < 0 || b < 0) return a === b;
  const apart = (shift: number): number => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  return apart(16) + apart(8) + apart(0) <= FAINTEST;
}

export function countUnlike(a: Patch, b: Patch): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) if (!isSamePixel(a[at], b[at])) count++;
  return count;
}

/** The one that is most like the rest. */
export function mostTypical<Item extends { patch: Patch }>(items: readonly Item[]): Item {
  const totals = items.map((item) => items.reduce((sum, other) => sum + countUnlike(item.patch, other.patch), 0));
  return items[totals.indexOf(Math.min(...totals))];
}
