import { isFork, type Part } from '../../numbers/arithmetic/part.ts';
import type { Spot } from '../motion.ts';
import type { Size } from '../numeral.ts';
import { resultSize } from '../pieces.ts';

export type NodeBox = Spot & Size;

/** Between two rows there is room for the branches and their sign. */
const ROW_GAP = 54;
const NEIGHBOR_GAP = 36;
const SHORTEST_BRANCH = 68;

/** How far a subtree reaches on each of its rows, from its root's middle. */
type Contour = { left: number; right: number }[];

/** Places the root at (0, 0) and each pair of sides on the row above their step, as close together as they fit. */
export function placeTree(root: Part, tile?: Size): Map<Part, NodeBox> {
  const sizeOf = (part: Part): Size => (tile && !isFork(part) ? tile : resultSize(part.value));
  const reaches = new Map<Part, number>();
  const rowHeights: number[] = [];

  const contourOf = (part: Part, row: number): Contour => {
    const { width, height } = sizeOf(part);
    rowHeights[row] = Math.max(rowHeights[row] ?? 0, height);
    const own = { left: -width / 2, right: width / 2 };
    if (!isFork(part)) return [own];
    const [left, right] = part.sides.map((side) => contourOf(side, row + 1));
    if (!right) return [own, ...left];
    const needs = left.slice(0, right.length).map((span, i) => (span.right - right[i].left + NEIGHBOR_GAP) / 2);
    const reach = Math.ceil(Math.max(SHORTEST_BRANCH, ...needs));
    reaches.set(part, reach);
    const above = Array.from({ length: Math.max(left.length, right.length) }, (_, i) => ({
      left: left[i] ? left[i].left - reach : right[i].left + reach,
      right: right[i] ? right[i].right + reach : left[i].right - reach,
    }));
    return [own, ...above];
  };
  contourOf(root, 0);

  const places = new Map<Part, NodeBox>();
  const place = (part: Part, row: number, x: number, y: number): void => {
    places.set(part, { x, y, ...sizeOf(part) });
    if (!isFork(part)) return;
    const reach = reaches.get(part) ?? 0;
    const above = y + ROW_GAP + (rowHeights[row] + rowHeights[row + 1]) / 2;
    for (const [i, side] of part.sides.entries()) place(side, row + 1, i === 0 ? x - reach : x + reach, above);
  };
  place(root, 0, 0, 0);
  return places;
}
