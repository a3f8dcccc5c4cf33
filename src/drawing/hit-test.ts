import { textBounds, viewOf } from './bounds.ts';
import { boxAround, holds } from './box.ts';
import type { Paint } from './color.ts';
import { apply, invert, type Matrix, type Point } from './matrix.ts';
import { flatten, MOVE, type Path, pointsAlong, SPAN } from './path.ts';
import { groupMatrix, type Leaf, type Node, outlineKey, type Scene, type Stroke, type Text } from './scene.ts';

/** One thing that is painted at a point. */
interface Hit {
  node: Leaf;
  color: Paint;
  /** Of the groups around it, multiplied. The color may have an alpha of its own. */
  opacity: number;
  line?: number;
}

/** What the still picture paints at (x, y), topmost first. The scene's own edge hides nothing here. */
export function* hitsAt(scene: Scene, point: Point, nodes = scene.nodes, opacity = 1): Generator<Hit> {
  for (let i = nodes.length - 1; i >= 0; i--) {
    const node: Node = nodes[i];
    if (node.kind === 'group') {
      const inside = node.pose.opacity > 0 && undo(groupMatrix(node), point);
      if (inside && (!node.clip || holds(boxAround(0, 0, ...node.clip), ...inside))) {
        yield* hitsAt(scene, inside, node.children, opacity * node.pose.opacity);
      }
    } else if (node.kind === 'placed') {
      const symbol = scene.symbols[node.symbol];
      const inside = undo(node.matrix, point);
      if (!inside || !holds(viewOf(symbol), ...inside)) continue;
      for (const hit of hitsAt(symbol, inside, symbol.nodes, opacity)) yield { ...hit, line: node.line ?? hit.line };
      if (symbol.background) yield { node, color: symbol.background, opacity, line: node.line };
    } else if (node.kind === 'stroke') {
      const segment = segmentAt(node, point);
      if (segment >= 0) yield { node, color: node.color, opacity, line: node.lines?.[segment] };
    } else if (covers(node, scene, point)) {
      yield { node, color: node.color, opacity, line: node.line };
    }
  }
}

function undo(matrix: Matrix, point: Point): Point | undefined {
  const inverse = invert(matrix);
  return inverse && apply(inverse, ...point);
}

function covers(node: Extract<Leaf, { kind: 'fill' | 'dot' | 'text' }>, scene: Scene, point: Point): boolean {
  if (node.kind === 'dot') return Math.hypot(point[0] - node.x, point[1] - node.y) <= node.radius;
  if (node.kind === 'fill') return windingAround(node.path, point) % 2 !== 0;
  const inside = undo(node.matrix, point);
  return inside !== undefined && holds(textBounds(node, scene), ...inside) && coversLetter(node, scene, inside);
}

function coversLetter(text: Text, scene: Scene, [x, y]: Point): boolean {
  return text.letters.some((letter, i) => {
    const outline = scene.outlines[outlineKey(letter, text.bold)];
    if (outline) return windingAround(outline, [x - text.offsets[i], y]) !== 0;
    return holds(textBounds({ ...text, letters: [letter], offsets: [text.offsets[i]] }, scene), x, y);
  });
}

// A theme's check asks about thousands of points, so each path is flattened once.
const polygons = new WeakMap<Path, Point[][]>();
const polylines = new WeakMap<Path, Point[][]>();

function windingAround(path: Path, [x, y]: Point): number {
  const parts = polygons.get(path) ?? flatten(path);
  polygons.set(path, parts);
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

/** The last segment of a stroke that covers the point, or -1. */
function segmentAt({ path, size }: Stroke, point: Point): number {
  let segments = polylines.get(path);
  if (!segments) {
    segments = [];
    for (let i = SPAN[MOVE]; i < path.length; i += SPAN[path[i]]) {
      segments.push([[path[i - 2], path[i - 1]], ...pointsAlong(path, i)]);
    }
    polylines.set(path, segments);
  }
  return segments.findLastIndex((points) =>
    points.some((to, i) => i > 0 && isWithin(size / 2, point, points[i - 1], to)),
  );
}

function isWithin(reach: number, point: Point, from: Point, to: Point): boolean {
  const x = point[0] - from[0];
  const y = point[1] - from[1];
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy) || 0));
  return (x - along * dx) ** 2 + (y - along * dy) ** 2 <= reach * reach;
}
