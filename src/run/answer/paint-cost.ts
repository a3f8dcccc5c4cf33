import { checkScene } from '../../drawing/check-scene.ts';
import { EM } from '../../drawing/font.ts';
import { stretchOf } from '../../drawing/matrix.ts';
import { isGradient } from '../../drawing/paint.ts';
import { markChecked, sceneOf } from '../../drawing/parse.ts';
import { isLayer, type Layer, type Mark, type Part, partsOf } from '../../drawing/parts.ts';
import { ARC, MOVE, type Path, SPAN } from '../../drawing/path.ts';
import { type Drawing, largestScaleOf, type Scene, tracksOf } from '../../drawing/scene.ts';
import { SPRITE } from '../../drawing/sprite.ts';
import { TurtleboardError } from '../../error.ts';
import { DRAWING_LIMITS, MOST_PAGE_SEGMENTS } from '../limits.ts';

/** Few shapes can still take long, if each is large. A coat is paint enough to cover the picture once. */
const MOST_COATS = 3000;
/** A group that fades needs a canvas of its own, and a clip needs a mask. */
const [FADE_COATS, CLIP_COATS] = [3, 0.2];
/** A gradient takes about this many times as long to lay down. */
const BLEND_COATS = 4;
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

/** A checked copy of a stranger's drawing, with its segments counted afresh. Refuses one that would keep a page busy. */
export function checkForPage(drawing: unknown, mostSegments = MOST_PAGE_SEGMENTS): Scene {
  const scene = checkScene(drawing, DRAWING_LIMITS);
  const { segments, coats, zoom } = costOf(scene);
  if (segments > mostSegments) throw tooManySegments(mostSegments);
  if (!(zoom <= LARGEST_ZOOM)) throw new TurtleboardError('too-large', 'Part of this drawing is scaled up too far.');
  if (coats <= MOST_COATS) return markChecked({ ...scene, segments });
  const message = 'This drawing paints over itself more than 3,000 times, too much for a page. Draw fewer big shapes.';
  throw new TurtleboardError('too-large', message);
}

/** The worker's own check. The page counts for itself, so this only saves sending it what it would refuse. */
export function atMost(segments: number, drawing: Drawing): Scene {
  const scene = sceneOf(drawing, 'draw');
  if (scene.segments > segments) throw tooManySegments(segments);
  return scene;
}

function tooManySegments(most: number): TurtleboardError {
  const limit = `A page shows at most ${most.toLocaleString('en')} segments of this, and it has more.`;
  return new TurtleboardError('too-many-segments', `${limit} Does a loop go round too often?`);
}

function costOf(scene: Scene): Cost {
  const known = costs.get(scene);
  if (known) return known;
  const walkers = scene.trails.filter(({ length }) => length > 0).length;
  const cost = { segments: scene.markers.length + Math.max(0, walkers - 1) * SPRITE.length, coats: 1, zoom: 1 };
  const side = Math.max(scene.width, scene.height);
  const share = (width: number, height = width): number => Math.min(1, width / side) * Math.min(1, height / side);

  function addMark({ path, width, paint, matrix, letters }: Mark, zoom: number): void {
    const size = (width ?? 0) * zoom;
    let [length, coats, segments] = [0, 0, 0];
    for (let i = SPAN[MOVE]; i < path.length; i += SPAN[path[i]]) {
      const reach = reachOf(path, i) * zoom;
      coats += share(reach + size, Math.max(size, side * EDGE));
      length += reach;
      segments++;
    }
    if (matrix) coats = share(EM * zoom) * (letters?.length ?? 1);
    else if (width === undefined || segments === 0) coats += share(size + length / 2);
    cost.segments += letters?.length ?? (segments || 1);
    cost.coats += coats * (isGradient(paint) ? BLEND_COATS : 1);
    if (isGradient(paint)) cost.segments += paint.stops.length >> 2;
  }

  function addLayer({ node, clip, inside }: Layer, outer: number): void {
    const zoom = outer * stretchOf(node.matrix) * (node.kind === 'group' ? largestScaleOf(node) : 1);
    cost.zoom = Math.max(cost.zoom, zoom);
    if (clip) cost.coats += clip.paths.length * CLIP_COATS + (clip.paths.length > 1 ? 2 * FADE_COATS : 0);
    if (node.kind === 'placed') {
      const symbol = scene.symbols[node.symbol];
      const inner = costOf(symbol);
      cost.segments += 1 + inner.segments;
      cost.coats += inner.coats * share(Math.max(symbol.width, symbol.height) * zoom);
      cost.zoom = Math.max(cost.zoom, zoom * inner.zoom);
      return;
    }
    if (node.kind === 'group') {
      cost.segments += tracksOf(node).reduce((count, [, tweens]) => count + tweens.length, 1);
      if (node.pose.opacity < 1 || node.tracks?.opacity) cost.coats += FADE_COATS;
      // While it plays, a clip is traced again for each thing in it.
      for (const path of clip?.paths ?? []) cost.segments += (path.length >> 4) * Math.ceil(node.children.length / 8);
    }
    add(inside(), zoom);
  }

  function add(parts: Part[], zoom: number): void {
    for (const part of parts) {
      if (cost.segments > MOST_PAGE_SEGMENTS) return;
      if (isLayer(part)) addLayer(part, zoom);
      else addMark(part, zoom);
    }
  }

  add(partsOf(scene.nodes, scene, true), 1);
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
