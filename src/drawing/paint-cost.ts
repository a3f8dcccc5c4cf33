import { TurtleboardError } from '../error.ts';
import { EM } from './font.ts';
import type { Matrix } from './matrix.ts';
import { ARC, countSegments, MOVE, type Path, SPAN } from './path.ts';
import { type GroupNode, type Node, outlineKey, type Scene, tracksOf } from './scene.ts';

/** Few shapes can still take long, if each is large. A coat is paint enough to cover the picture once. */
const MOST_COATS = 3000;
/** A group that fades needs a canvas of its own, and a clip needs a mask. */
const [FADE_COATS, CLIP_COATS] = [3, 0.2];
/** The width of an edge, as a share of the picture's: about what it costs to smooth. */
const EDGE = 1 / 200;
/** Keeps every product of nested frames finite. */
const LARGEST_ZOOM = 1e15;

interface Cost {
  segments: number;
  coats: number;
  zoom: number;
}

const costs = new WeakMap<Scene, Cost>();

/** Refuses a scene that would keep a page busy for long. Gives its segments, with each use of a symbol counted. */
export function checkCost(scene: Scene, mostSegments: number): number {
  const { segments, coats, zoom } = costOf(scene);
  if (segments > mostSegments) throw tooManySegments(mostSegments);
  if (!(zoom <= LARGEST_ZOOM)) throw new TurtleboardError('too-large', 'Part of this drawing is scaled up too far.');
  if (coats <= MOST_COATS) return segments;
  const message = 'This drawing paints over itself more than 3,000 times, too much for a page. Draw fewer big shapes.';
  throw new TurtleboardError('too-large', message);
}

export function tooManySegments(most: number): TurtleboardError {
  const limit = `A page shows at most ${most.toLocaleString('en')} segments of this, and it has more.`;
  return new TurtleboardError('too-many-segments', `${limit} Does a loop go round too often?`);
}

function costOf(scene: Scene): Cost {
  const known = costs.get(scene);
  if (known) return known;
  const cost = { segments: scene.markers.length, coats: 1, zoom: 1 };
  const side = Math.max(scene.width, scene.height);
  const share = (width: number, height = width): number => Math.min(1, width / side) * Math.min(1, height / side);
  const letters = new Map(Object.entries(scene.outlines).map(([key, path]) => [key, countSegments(path)]));

  function addPath(path: Path, zoom: number, size: number): number {
    let length = 0;
    for (let i = SPAN[MOVE]; i < path.length; i += SPAN[path[i]]) {
      const reach = reachOf(path, i) * zoom;
      cost.segments++;
      cost.coats += share(reach + size, Math.max(size, side * EDGE));
      length += reach;
    }
    return length;
  }

  function add(node: Node, outer: number): void {
    const zoom = 'matrix' in node ? outer * zoomOf(node.matrix) * (node.kind === 'group' ? swellOf(node) : 1) : outer;
    cost.zoom = Math.max(cost.zoom, zoom);
    if (node.kind === 'stroke') addPath(node.path, zoom, node.size * zoom);
    else if (node.kind === 'fill') {
      const across = addPath(node.path, zoom, 0) / 2;
      cost.coats += share(across);
      if (across === 0) cost.segments++;
    } else if (node.kind === 'dot') {
      cost.segments++;
      cost.coats += share(2 * node.radius * zoom);
    } else if (node.kind === 'text') {
      for (const letter of node.letters)
        cost.segments += letters.get(outlineKey(letter, node.bold)) || letter.length || 1;
      if (node.letters.length === 0) cost.segments++;
      cost.coats += node.letters.length * share(EM * zoom);
    } else if (node.kind === 'placed') {
      const symbol = scene.symbols[node.symbol];
      const inner = costOf(symbol);
      cost.segments += 1 + inner.segments;
      cost.coats += CLIP_COATS + inner.coats * share(Math.max(symbol.width, symbol.height) * zoom);
      cost.zoom = Math.max(cost.zoom, zoom * inner.zoom);
    } else {
      cost.segments += tracksOf(node).reduce((count, [, tweens]) => count + tweens.length, 1);
      cost.coats += (node.pose.opacity < 1 || node.tracks?.opacity ? FADE_COATS : 0) + (node.clip ? CLIP_COATS : 0);
      for (const child of node.children) add(child, zoom);
    }
  }

  for (const node of scene.nodes) add(node, 1);
  costs.set(scene, cost);
  return cost;
}

/** About the length of the segment at `i`, and never much less. */
function reachOf(path: Path, i: number): number {
  if (path[i] === ARC) return (path[i + 3] * Math.abs(path[i + 5]) * Math.PI) / 180;
  let [x, y, reach] = [path[i - 2], path[i - 1], 0];
  for (let j = i + 1; j < i + SPAN[path[i]]; j += 2) {
    reach += Math.hypot(path[j] - x, path[j + 1] - y);
    [x, y] = [path[j], path[j + 1]];
  }
  return reach;
}

function zoomOf([a, b, c, d]: Matrix): number {
  return Math.max(Math.hypot(a, b), Math.hypot(c, d));
}

/** The most that a group's pose ever enlarges it. */
function swellOf({ pose, tracks }: GroupNode): number {
  const most = (key: 'scale' | 'scaleX'): number =>
    (tracks?.[key] ?? []).reduce((so, { from, to }) => Math.max(so, Math.abs(from), Math.abs(to)), Math.abs(pose[key]));
  return most('scale') * Math.max(1, most('scaleX'));
}
