import { getOrCompute } from './get-or-compute.ts';
import { apply, invert, type Matrix, type Point } from './matrix.ts';
import type { Paint } from './paint.ts';
import { type ClipChain, type FlatMark, flattenParts, partsOf } from './parts.ts';
import { flatten, MOVE, type Path, pointsAlong, SPAN } from './path.ts';
import type { Leaf, Scene } from './scene.ts';

/** One thing that is painted at a point. */
interface Hit {
  node: Leaf;
  paint: Paint;
  /** The point, in the paint's coordinates. */
  point: Point;
  /** Of the groups around it, multiplied. The paint may have an alpha of its own. */
  opacity: number;
  line?: number;
}

const marksOfScenes = new WeakMap<Scene, FlatMark[]>();

/** What the still picture paints at (x, y), topmost first. The scene's own edge hides nothing here. */
export function* hitsAt(scene: Scene, where: Point): Generator<Hit> {
  const marks = getOrCompute(marksOfScenes, scene, () => flattenParts(partsOf(scene.nodes, scene)));
  for (let i = marks.length - 1; i >= 0; i--) {
    const { mark, matrix, opacity, window, line } = marks[i];
    const { node, paint, path, width } = mark;
    const point = undo(matrix, where);
    if (!point || !node) continue;
    const segment = width === undefined ? 0 : segmentAt(path, width / 2, point);
    if (width === undefined ? !isInside(path, point, mark.matrix !== undefined) : segment < 0) continue;
    if (!isShown(window, where)) continue;
    yield { node, paint, point, opacity, line: line ?? (node.kind === 'stroke' ? node.lines?.[segment] : node.line) };
  }
}

function undo(matrix: Matrix, point: Point): Point | undefined {
  const inverse = invert(matrix);
  return inverse && apply(inverse, ...point);
}

function isShown(window: ClipChain | undefined, where: Point): boolean {
  if (!window) return true;
  const point = undo(window.matrix, where);
  const isEnclosed = point !== undefined && window.paths.some((path) => isInside(path, point));
  return isEnclosed !== Boolean(window.hides) && isShown(window.outer, where);
}

function isInside(path: Path, point: Point, isNonzero = false): boolean {
  const winding = windingAround(path, point);
  return (isNonzero ? winding : winding % 2) !== 0;
}

// A pointer asks about many points, so each path is flattened once.
const polygons = new WeakMap<Path, Point[][]>();
const polylines = new WeakMap<Path, Point[][]>();

function windingAround(path: Path, [x, y]: Point): number {
  const parts = getOrCompute(polygons, path, () => flatten(path));
  let winding = 0;
  for (const part of parts) {
    let from = part[part.length - 1];
    for (const to of part) {
      const crosses = from[1] <= y !== to[1] <= y;
      if (crosses && from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]) > x)
        winding += to[1] > y ? 1 : -1;
      from = to;
    }
  }
  return winding;
}

/** The last segment of a line that comes within reach of the point, or -1. */
function segmentAt(path: Path, reach: number, point: Point): number {
  if (path.length === SPAN[MOVE]) return Math.hypot(point[0] - path[1], point[1] - path[2]) <= reach ? 0 : -1;
  const segments = getOrCompute(polylines, path, () => {
    const lines: Point[][] = [];
    for (let i = SPAN[MOVE]; i < path.length; i += SPAN[path[i]]) {
      lines.push([[path[i - 2], path[i - 1]], ...pointsAlong(path, i)]);
    }
    return lines;
  });
  return segments.findLastIndex((points) => points.some((to, i) => i > 0 && isWithin(reach, point, points[i - 1], to)));
}

/** Whether a point lies within reach of the segment between two others. */
export function isWithin(reach: number, point: Point, from: Point, to: Point): boolean {
  const x = point[0] - from[0];
  const y = point[1] - from[1];
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy) || 0));
  return (x - along * dx) ** 2 + (y - along * dy) ** 2 <= reach * reach;
}
