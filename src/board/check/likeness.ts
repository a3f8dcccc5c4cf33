import { EDGES_PER_STEP, type Edges, lengthsByShape } from './edges.ts';
import { FINENESS, SIDE } from './stencil.ts';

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
  const apart = [unmatched(one.list, other, [0, 0]), unmatched(other.list, one, [0, 0])];
  const total = one.list.length + other.list.length;
  const isSlight = ([mine, theirs]: List[], allowed: number) =>
    mine.length + theirs.length <= total / 2 &&
    Math.min(besidesOneShape(mine, theirs, one), besidesOneShape(theirs, mine, other)) < allowed;
  if (isSlight(apart, LEAST_DIFFERENCE * EDGES_PER_STEP)) return true;

  // The background may have stayed where it was, so only what did not match is shifted.
  const shift = bestShift(apart[0], other);
  if (!shift) return false;
  const [columns, rows] = shift;
  const left = [unmatched(apart[0], other, [columns, rows]), unmatched(apart[1], one, [-columns, -rows])];
  const moved = apart[0].length + apart[1].length - left[0].length - left[1].length;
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
