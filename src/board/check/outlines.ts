// What a token's outlines show: how much detail it has, and whether it is a copy of another.

import { apply, multiply, RADIANS } from '../../drawing/matrix.ts';
import { linesOf } from '../../drawing/parts.ts';
import type { Samples } from '../../drawing/samples.ts';
import { FINENESS, type ShapeMark, SIDE, TO_GRID } from './shapes.ts';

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
const EDGES_PER_STEP = (FINENESS * 4) / Math.PI;

/** In levels of red, green and blue, added up. */
const FAINTEST = 8;

export function edgesOf(marks: readonly ShapeMark[], { topmost, cover, colors }: Samples): Edges {
  const shapes = topmost.map((count) => count && marks[count - 1].shape);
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
function lengthsByShape(list: Edges['list']): Map<number, number> {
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

const FEWEST_SHAPES = 3;
/** With fewer steps of outline in sight, a shape is as good as hidden. */
const SHORTEST_OUTLINE = 4;
/** An intricate shape counts once for each so many steps of outline, or degrees of turning, whichever gives more. */
const [STEPS_PER_SHAPE, DEGREES_PER_SHAPE] = [500, 600];
/** In samples. Turning is counted once in each patch of this size, however often a line comes back to it. */
const PATCH = 4;

/** How little there is to see, as the rest of a sentence that starts with the token's name. */
export function describePlainness(marks: readonly ShapeMark[], edges: Edges): string | undefined {
  const seen = [...lengthsByShape(edges.list)].filter(([, length]) => length >= SHORTEST_OUTLINE);
  if (seen.length >= FEWEST_SHAPES) return undefined;
  let worth = 0;
  for (const [shape, length] of seen) {
    const own = marks.filter((mark) => mark.shape === shape);
    worth += Math.max(1, Math.floor(Math.max(length / STEPS_PER_SHAPE, turningOf(own, edges) / DEGREES_PER_SHAPE)));
  }
  if (worth >= FEWEST_SHAPES) return undefined;
  const shown = ['no shape', 'only one shape', 'only two shapes'][seen.length];
  return `shows ${shown} on its background. Give it at least three that can be seen, such as a body, eyes and a pattern.`;
}

/** The degrees through which one shape's outline turns, where it is in sight. */
function turningOf(marks: readonly ShapeMark[], { shapes, near }: Edges): number {
  const visited = new Set<number>();
  let [total, patch, isNew] = [0, -1, false];
  for (const { mark, matrix, shape } of marks) {
    const toGrid = multiply(TO_GRID, matrix);
    for (const line of linesOf(mark)) {
      let heading: number | undefined;
      for (let i = 1; i < line.length; i++) {
        const [dx, dy] = [line[i][0] - line[i - 1][0], line[i][1] - line[i - 1][1]];
        if (Math.hypot(dx, dy) < 1e-6) continue;
        const next = Math.atan2(dy, dx) / RADIANS;
        const turn = Math.abs(((next - (heading ?? next) + 540) % 360) - 180);
        heading = next;
        const [column, row] = apply(toGrid, ...line[i - 1]).map(Math.round);
        if (Math.min(column, row) < 0 || Math.max(column, row) >= SIDE) continue;
        const here = Math.floor(row / PATCH) * SIDE + Math.floor(column / PATCH);
        if (here !== patch) [patch, isNew] = [here, !visited.has(here)];
        visited.add(here);
        const at = row * SIDE + column;
        if (isNew && shapes[at] <= shape && (shapes[at] === shape || near[at])) total += turn;
      }
    }
  }
  return total;
}

type List = Edges['list'];
type Shift = [columns: number, rows: number];

/** In steps of outline: two tokens must differ by this much, and one added shape up to this size is not counted. */
const [LEAST_DIFFERENCE, SMALL_SHAPE] = [30, 100];
/** In steps, each way. */
const FURTHEST_SHIFT = 10;
/** A subject that has moved hides and uncovers some background: up to this share of its own outline. */
const UNCOVERED = 0.2;
/** How many edges are tried at each shift. */
const PROBES = 40;

/** Whether one token is the other recolored, shifted a little, or with one small shape added. */
export function areAlike(one: Edges, other: Edges): boolean {
  const different = [unmatched(one.list, other, [0, 0]), unmatched(other.list, one, [0, 0])];
  const total = one.list.length + other.list.length;
  const isSlight = ([mine, theirs]: List[], allowed: number) =>
    mine.length + theirs.length <= total / 2 &&
    Math.min(besidesOneShape(mine, theirs, one), besidesOneShape(theirs, mine, other)) < allowed;
  if (isSlight(different, LEAST_DIFFERENCE * EDGES_PER_STEP)) return true;

  // The background may have stayed where it was, so only what did not match is shifted.
  const shift = bestShift(different[0], other);
  if (!shift) return false;
  const [columns, rows] = shift;
  const left = [unmatched(different[0], other, [columns, rows]), unmatched(different[1], one, [-columns, -rows])];
  const moved = different[0].length + different[1].length - left[0].length - left[1].length;
  return isSlight(left, UNCOVERED * moved);
}

function unmatched(list: List, other: Edges, [columns, rows]: Shift): List {
  return list.filter((edge) => !matches(edge, other, columns, rows));
}

function matches({ at, way }: List[number], { near }: Edges, columns: number, rows: number): boolean {
  const column = (at % SIDE) + columns;
  const there = at + rows * SIDE + columns;
  return column >= 0 && column < SIDE && there >= 0 && there < near.length && (near[there] & way) !== 0;
}

/** Undefined if no shift matches even half of the edges. */
function bestShift(list: List, other: Edges): Shift | undefined {
  const stride = Math.ceil(list.length / PROBES);
  const probes = list.filter((_, i) => i % stride === 0);
  const reach = FURTHEST_SHIFT * FINENESS;
  let rough: Shift | undefined;
  let most = probes.length / 2;
  for (let rows = -reach; rows <= reach; rows++) {
    for (let columns = -reach; columns <= reach; columns++) {
      let count = 0;
      for (let i = 0; i < probes.length && count + probes.length - i > most; i++) {
        if (matches(probes[i], other, columns, rows)) count++;
      }
      if (count > most) [rough, most] = [[columns, rows], count];
    }
  }
  if (!rough) return undefined;
  const [column, row] = rough;
  const around = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y): Shift => [column + x, row + y]));
  const misses = around.map((shift) => unmatched(list, other, shift).length);
  return around[misses.indexOf(Math.min(...misses))];
}

/** How many edges differ, leaving out the small shape of `mine` that differs most and what it hides of `theirs`. */
function besidesOneShape(mine: List, theirs: List, { shapes }: Edges): number {
  let [added, longest] = [-1, 0];
  for (const [shape, length] of lengthsByShape(mine)) {
    if (length > longest && length <= SMALL_SHAPE) [added, longest] = [shape, length];
  }
  return mine.filter(({ shape }) => shape !== added).length + theirs.filter(({ at }) => shapes[at] !== added).length;
}
