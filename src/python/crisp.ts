// Tk puts every point on a whole pixel, so its thin lines are never pale. Doing that to curves would make them wobble,
// so here only level and upright edges are moved.
import type { Point } from '../drawing/matrix.ts';

/** A shorter edge is taken for a piece of a curve, unless the line goes straight on. */
const SHORTEST_EDGE = 3;
const SLACK = 1e-6;

/** As Tk rounds, whose y runs down. */
export function onPixel([x, y]: Point): Point {
  return [Math.round(x + SLACK), -Math.round(SLACK - y) + 0];
}

/** A line of odd width covers whole pixels if it runs through their middles. A fill has no width. */
export function centered([x, y]: Point, width: number): Point {
  const shift = (width % 2) / 2;
  return [x + shift, y - shift];
}

export function crisp(points: readonly Point[], width = 0): Point[] {
  const last = points.length - 1;
  const isClosed = points[0].every((value, axis) => Math.abs(value - points[last][axis]) < SLACK);
  const [before, after] = isClosed ? [points[last - 1], points[1]] : [];
  return points.map((point, i) => {
    const neighbors = [points[i - 1] ?? before, points[i + 1] ?? after].filter(Boolean);
    const snapped = onPixel(point);
    const [x, y] = [0, 1].map((axis) => {
      const inLine = neighbors.filter((other) => Math.abs(other[axis] - point[axis]) < SLACK);
      const lengths = inLine.map((other) => Math.abs(other[1 - axis] - point[1 - axis]));
      const isOnEdge = lengths.some((length) => length >= SHORTEST_EDGE) || lengths.length === neighbors.length;
      return (isOnEdge ? snapped : point)[axis];
    });
    return centered([x, y], width);
  });
}
