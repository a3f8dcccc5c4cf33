// A quadtree over some pictures: small tiles along their edges, and large ones between. So the work follows the ink.
import { type Box, EMPTY, holds, isEmpty, join, widen } from '../drawing/box.ts';
import { apply } from '../drawing/matrix.ts';
import { TurtleboardError } from '../error.ts';
import { cutTo, type Picture, type Piece } from './picture.ts';

export interface Tile {
  box: Box;
  /** With no edge in it, only a gradient can vary, and a few samples are enough. */
  isSmooth: boolean;
  /** Samples to a pixel. */
  fineness: number;
  /** How many samples it has beyond each side, so that each one inside has its neighbors. */
  margin: number;
  /** For each picture, what bears on the box and its margin. */
  pieces: Piece[][];
}

/** A tile with edges in it: its side in pixels, its fineness and its margin. */
const [SMALLEST, FINENESS, MARGIN] = [32, 2, 6];
/** A smooth tile has so many samples each way, and at least so many such tiles span the pictures. */
const [SMOOTH_SAMPLES, FEWEST_ACROSS] = [16, 8];
/** A long straight run is checked in only so many places across the pictures. A shorter one is checked all along. */
const [CHECKS_ACROSS, SHORTEST_RUN] = [64, 256];
/** The sine of the widest angle between edges that run together. */
const PARALLEL = 0.01;
const MOST_TILES = 200_000;

/** Goes first where `rank` is lowest, and passes over a box whose rank is infinite by the time that it is reached. */
export function* tilesOf(pictures: Picture[], rank: (box: Box) => number): Generator<Tile> {
  const all = widen(pictures.map(({ bounds }) => bounds).reduce(join, EMPTY), 1);
  if (isEmpty(all)) return;
  const [left, bottom] = [Math.floor(all.left), Math.floor(all.bottom)];
  const span = Math.max(SMALLEST, 2 ** Math.ceil(Math.log2(Math.max(all.right - left, all.top - bottom))));
  let count = 0;

  function* visit(box: Box, pieces: Piece[][], isInRun = false): Generator<Tile> {
    if (pieces.every((each) => each.length === 0) || rank(box) === Infinity) return;
    const side = box.right - box.left;
    const isSmooth = !hasEdges(pieces);
    if (side === SMALLEST || (isSmooth && side <= span / FEWEST_ACROSS)) {
      if (++count > MOST_TILES) throw tooMuchInk();
      const [fineness, margin] = isSmooth ? [SMOOTH_SAMPLES / side, 1] : [FINENESS, MARGIN];
      yield { box, isSmooth, fineness, margin, pieces };
      return;
    }
    const isRun =
      isInRun || (!isSmooth && side >= SHORTEST_RUN && side <= span / CHECKS_ACROSS && runsThrough(box, pieces.flat()));
    for (const quarter of quartersOf(box).sort((a, b) => rank(a) - rank(b))) {
      const inside = pieces.map((each) => cutTo(widen(quarter, MARGIN / FINENESS), each));
      if (isRun && !hasEdges(inside)) continue;
      yield* visit(quarter, inside, isRun);
      if (isRun) return;
    }
  }
  yield* visit(
    square(left, bottom, span),
    pictures.map(({ pieces }) => pieces),
  );
}

function square(left: number, bottom: number, side: number): Box {
  return { left, bottom, right: left + side, top: bottom + side };
}

function quartersOf({ left, bottom, right }: Box): Box[] {
  const half = (right - left) / 2;
  return [0, 1, 2, 3].map((i) => square(left + (i & 1) * half, bottom + (i >> 1) * half, half));
}

function hasEdges(pieces: Piece[][]): boolean {
  return pieces.some((each) => each.some(({ edges }) => edges.length > 0));
}

/** Whether all the edges pass through side by side. If they differ here, they do so at their ends or crossings too. */
function runsThrough(box: Box, pieces: Piece[]): boolean {
  const around = widen(box, SMALLEST);
  let first: number | undefined;
  return pieces.every(({ edges, flat }) =>
    edges.every((edge) => {
      const [from, to] = edge.map((end) => apply(flat.matrix, ...end));
      const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
      first ??= angle;
      return !holds(around, ...from) && !holds(around, ...to) && Math.abs(Math.sin(angle - first)) < PARALLEL;
    }),
  );
}

function tooMuchInk(): TurtleboardError {
  const message =
    'These drawings have too much ink to compare: their lines are millions of pixels long. Make them smaller.';
  return new TurtleboardError('too-large', message);
}
