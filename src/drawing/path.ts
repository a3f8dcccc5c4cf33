import type { Box } from './box.ts';
import { apply, cos, isMirrored, type Matrix, type Point, RADIANS, sin, stretchOf, turnedBy } from './matrix.ts';

/**
 * Segments, one after another in a flat list: a kind, then its numbers, of which the last two are where it ends.
 *
 *     MOVE x y · LINE x y · QUADRATIC cx cy x y · CUBIC c1x c1y c2x c2y x y · ARC cx cy radius from sweep x y
 *
 * An arc's angles are in degrees, counterclockwise.
 */
export type Path = number[];

export const MOVE = 0;
export const LINE = 1;
export const QUADRATIC = 2;
export const CUBIC = 3;
export const ARC = 4;

/** How many places in the list a segment of each kind takes. */
export const SPAN = [3, 3, 5, 7, 8];

/** SVG finds an arc's center from its rounded ends, which goes badly near a half turn. */
export const WIDEST_SWEEP = 120;

export function arc(x: number, y: number, radius: number, from: number, sweep: number): Path {
  return [ARC, x, y, radius, from, sweep, x + radius * cos(from + sweep), y + radius * sin(from + sweep)];
}

export function rectanglePath({ left, bottom, right, top }: Box): Path {
  return [MOVE, left, bottom, LINE, right, bottom, LINE, right, top, LINE, left, top];
}

export function countSegments(path: Path): number {
  let count = 0;
  for (let i = 0; i < path.length; i += SPAN[path[i]]) if (path[i] !== MOVE) count++;
  return count;
}

/** The matrix must keep shapes, so that an arc stays an arc. */
export function transformPath(path: Path, matrix: Matrix): Path {
  const moved: Path = [];
  for (let i = 0; i < path.length; i += SPAN[path[i]]) {
    moved.push(path[i]);
    if (path[i] === ARC) {
      const sweep = isMirrored(matrix) ? -path[i + 5] : path[i + 5];
      moved.push(...apply(matrix, path[i + 1], path[i + 2]), path[i + 3] * stretchOf(matrix));
      moved.push(turnedBy(matrix, path[i + 4]), sweep, ...apply(matrix, path[i + 6], path[i + 7]));
    } else {
      for (let j = i + 1; j < i + SPAN[path[i]]; j += 2) moved.push(...apply(matrix, path[j], path[j + 1]));
    }
  }
  return moved;
}

/** The segment at `i`, cut off where its parameter reaches `t`. */
function cut(path: Path, i: number, t: number): Path {
  if (path[i] === ARC) return arc(path[i + 1], path[i + 2], path[i + 3], path[i + 4], path[i + 5] * t);
  return splitCurve(path[i], [path[i - 2], path[i - 1], ...path.slice(i + 1, i + SPAN[path[i]])], t);
}

/** De Casteljau's construction. It gives the segment up to `t`, and leaves the rest of the curve in `points`. */
function splitCurve(kind: number, points: number[], t: number): Path {
  const segment = [kind];
  for (let last = points.length - 2; last > 0; last -= 2) {
    for (let j = 0; j < last; j++) points[j] += (points[j + 2] - points[j]) * t;
    segment.push(points[0], points[1]);
  }
  return segment;
}

/** Points along the segment at `i`, after its start, close enough that straight lines between them pass for it. */
export function pointsAlong(path: Path, i: number): Point[] {
  const end = i + SPAN[path[i]];
  if (path[i] <= LINE) return [[path[end - 2], path[end - 1]]];
  let reach = path[i + 3];
  if (path[i] !== ARC)
    reach = Math.max(...path.slice(i + 1, end).map((value, j) => Math.abs(value - path[i - 2 + (j % 2)])));
  const count = Math.min(200, 4 + Math.ceil(4 * Math.sqrt(reach)));
  const points: Point[] = [];
  for (let step = 1; step <= count; step++) {
    const part = cut(path, i, step / count);
    points.push([part[part.length - 2], part[part.length - 1]]);
  }
  return points;
}

/** The distance from the start of the segment at `i` to each of its `pointsAlong`. */
function distancesAlong(path: Path, i: number): number[] {
  let [x, y, distance] = [path[i - 2], path[i - 1], 0];
  return pointsAlong(path, i).map((point) => {
    distance += Math.hypot(point[0] - x, point[1] - y);
    [x, y] = point;
    return distance;
  });
}

export function segmentLength(path: Path, i: number): number {
  return path[i] === ARC ? path[i + 3] * Math.abs(path[i + 5]) * RADIANS : (distancesAlong(path, i).at(-1) as number);
}

/** Where the parameter of the segment at `i` stands after a `share` of its length. */
function parameterAt(path: Path, i: number, share: number): number {
  if (path[i] === LINE || path[i] === ARC) return share;
  const distances = distancesAlong(path, i);
  const wanted = share * distances[distances.length - 1];
  const step = distances.findIndex((distance) => distance >= wanted);
  const before = distances[step - 1] ?? 0;
  return (step + ((wanted - before) / (distances[step] - before) || 0)) / distances.length;
}

/** The first `share` of the segment at `i`, by length, so that a curve is drawn at an even pace. */
export function partOfSegment(path: Path, i: number, share: number): Path {
  return cut(path, i, parameterAt(path, i, share));
}

/** Of a path with one segment: the stretch between two shares of its length, as a path. */
export function sliceOf(path: Path, from: number, to: number): Path {
  const i = SPAN[MOVE];
  const [start, end] = [from, to].map((share) => parameterAt(path, i, share));
  const opening = [MOVE, ...cut(path, i, start).slice(-2)];
  const head = cut(path, i, end);
  const [kind, x, y, radius, angle, sweep] = path.slice(i);
  if (kind === ARC) return [...opening, ...arc(x, y, radius, angle + sweep * start, sweep * (end - start))];
  const points = [path[1], path[2], ...head.slice(1)];
  splitCurve(kind, points, start / end || 0);
  return [...opening, kind, ...points.slice(2)];
}

/** Each unbroken part of a path as a list of points. */
export function flatten(path: Path): Point[][] {
  const parts: Point[][] = [];
  for (let i = 0; i < path.length; i += SPAN[path[i]]) {
    if (path[i] === MOVE) parts.push([]);
    parts[parts.length - 1].push(...pointsAlong(path, i));
  }
  return parts;
}
