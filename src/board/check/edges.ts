import type { Samples } from './samples.ts';
import { FINENESS, SIDE } from './stencil.ts';

/** Where one color meets another. They say what a picture is of, whichever colors it has. */
export interface Edges {
  /** Each edge: the sample that it lies beside, 1 for upright or 2 for level, and the shape that makes it. */
  list: { at: number; way: number; shape: number }[];
  /** For each sample, the ways of the edges that lie within one sample of it. */
  near: Uint8Array;
  /** The topmost shape at each sample. */
  shapes: Int32Array;
}

/** The edges that make up one step of outline, on average over its directions. */
export const EDGES_PER_STEP = (FINENESS * 4) / Math.PI;

/** In levels of red, green and blue, added up. */
const FAINTEST = 8;

export function edgesOf({ shapes, cover, colors }: Samples): Edges {
  const list: Edges['list'] = [];
  const near = new Uint8Array(SIDE * SIDE);
  for (let row = 1; row < SIDE - 1; row++) {
    for (let at = row * SIDE + 1; at < (row + 1) * SIDE - 1; at++) {
      for (let way = 1; way <= 2; way++) {
        const next = way === 1 ? at + 1 : at + SIDE;
        const contrast =
          Math.abs(colors[3 * at] - colors[3 * next]) +
          Math.abs(colors[3 * at + 1] - colors[3 * next + 1]) +
          Math.abs(colors[3 * at + 2] - colors[3 * next + 2]) +
          Math.abs(cover[at] - cover[next]) * 255;
        // A steep gradient changes fast too, but all over: an edge stands out from what is beside it.
        if (contrast < FAINTEST || (shapes[at] === shapes[next] && isSlope(colors, at, next - at))) continue;
        list.push({ at, way, shape: Math.max(shapes[at], shapes[next]) });
        for (let beside = at - SIDE; beside <= at + SIDE; beside += SIDE) {
          near[beside - 1] |= way;
          near[beside] |= way;
          near[beside + 1] |= way;
        }
      }
    }
  }
  return { list, near, shapes };
}

/** How many steps of outline each shape has among these edges. */
export function lengthsByShape(list: Edges['list']): Map<number, number> {
  const lengths = new Map<number, number>();
  for (const { shape } of list) lengths.set(shape, (lengths.get(shape) ?? 0) + 1 / EDGES_PER_STEP);
  return lengths;
}

function isSlope(colors: Float32Array, at: number, step: number): boolean {
  const change = (from: number): number =>
    [0, 1, 2].reduce(
      (sum, channel) => sum + Math.abs(colors[3 * from + channel] - colors[3 * (from + step) + channel]),
      0,
    );
  return (
    change(at) > 0 && [at - step, at + step].every((beside) => Math.abs(change(beside) - change(at)) < change(at) / 2)
  );
}
