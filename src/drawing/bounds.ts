import {
  type Box,
  boxAround,
  boxOfPoints,
  cornersOf,
  EMPTY,
  include,
  isEmpty,
  join,
  overlap,
  transformBox,
  widen,
} from './box.ts';
import { easedRange } from './easing.ts';
import { getOrCompute } from './get-or-compute.ts';
import { apply, placement } from './matrix.ts';
import { alphaOf } from './paint.ts';
import {
  type ClipChain,
  type FlatMark,
  isLayer,
  type Layer,
  linesOf,
  type Part,
  partsOf,
  type Stores,
} from './parts.ts';
import { LINE, type Path, pointsAlong, SPAN } from './path.ts';
import type { GroupNode, Node, Pose, Scene } from './scene.ts';

/** Each group's bounds. Without it, measuring at every level of a drawing takes quadratic time. */
export type BoundsCache = WeakMap<Node, Box>;

/** A box that holds what these nodes paint, in every frame. */
export function boundsOf(nodes: readonly Node[], stores: Stores, cache?: BoundsCache): Box {
  return joined(partsOf(nodes, stores, true).map((part) => partBounds(part, cache)));
}

/** What a layer shows, in its own coordinates. A placed drawing takes all of its sheet. */
export function boundsInside({ node, clip, inside }: Layer, cache?: BoundsCache): Box {
  const window = clip && !clip.hides && joined(clip.paths.map(pathBounds));
  if (window && node.kind === 'placed') return window;
  const box = cache?.get(node) ?? joined(inside().map((part) => partBounds(part, cache)));
  cache?.set(node, box);
  return window ? overlap(box, window) : box;
}

export function pathBounds(path: Path): Box {
  const box = { ...EMPTY };
  for (let i = 0; i < path.length; i += SPAN[path[i]]) {
    if (path[i] <= LINE) include(box, path[i + 1], path[i + 2]);
    else for (const [x, y] of pointsAlong(path, i)) include(box, x, y);
  }
  return box;
}

function joined(boxes: Box[]): Box {
  return boxes.reduce(join, EMPTY);
}

const measuredLetters = new WeakMap<Path, Box>();

function partBounds(part: Part, cache?: BoundsCache): Box {
  if (isLayer(part)) {
    const [{ node }, box] = [part, boundsInside(part, cache)];
    return transformBox(node.kind === 'group' ? sweptBox(box, node) : box, node.matrix);
  }
  const { path, width = 0, matrix } = part;
  if (!matrix) return widen(pathBounds(path), width / 2);
  const box = getOrCompute(measuredLetters, path, () => pathBounds(path));
  return transformBox(box, matrix);
}

/** All that `box` covers as its group goes through its tracks. It may be more than that, and is never less. */
function sweptBox(box: Box, group: GroupNode): Box {
  if (isEmpty(box)) return box;
  const keys = ['x', 'y', 'heading', 'scale', 'scaleX', 'scaleY'] as const;
  const [xs, ys, headings, scales, widths, heights] = keys.map((key) => rangeOf(group, key));
  const stretches = scales.flatMap((scale) =>
    widths.flatMap((width) => heights.map((height) => placement(0, 0, 0, scale * width, scale * height))),
  );
  const turned = joined(
    stretches.map((stretch) => {
      const scaled = transformBox(box, stretch);
      if (headings[0] === headings[1]) return transformBox(scaled, placement(0, 0, headings[0]));
      const reach = 2 * Math.max(...cornersOf(scaled).map((corner) => Math.hypot(...corner)));
      return boxAround(0, 0, reach, reach);
    }),
  );
  return boxOfPoints([
    [turned.left + xs[0], turned.bottom + ys[0]],
    [turned.right + xs[1], turned.top + ys[1]],
  ]);
}

function rangeOf({ pose, tracks }: GroupNode, key: keyof Pose): [number, number] {
  let [least, most] = [pose[key], pose[key]];
  for (const { from, to, ease } of tracks?.[key] ?? []) {
    const reached = easedRange(ease).map((share) => from + (to - from) * share);
    [least, most] = [Math.min(least, ...reached), Math.max(most, ...reached)];
  }
  return [least, most];
}

const measured = new WeakMap<FlatMark | ClipChain, Box>();

/** The box that a mark can be seen in. It is kept, since a mark may be sampled in many places. */
export function markBounds(flat: FlatMark): Box {
  return getOrCompute(measured, flat, () => measure(flat));
}

function measure({ mark, matrix, window }: FlatMark): Box {
  const { paint, width = 0 } = mark;
  if (alphaOf(paint) === 0) return EMPTY;
  const radius = width / 2;
  const [wide, tall] = [radius * Math.hypot(matrix[0], matrix[2]), radius * Math.hypot(matrix[1], matrix[3])];
  let box = { ...EMPTY };
  for (const line of linesOf(mark)) {
    for (const point of line) {
      const [x, y] = apply(matrix, point[0], point[1]);
      include(box, x - wide, y - tall);
      include(box, x + wide, y + tall);
    }
  }
  for (let each = window; each; each = each.outer) {
    const { paths, matrix, hides } = each;
    if (hides) continue;
    const shown = getOrCompute(measured, each, () => transformBox(joined(paths.map(pathBounds)), matrix));
    box = overlap(box, shown);
  }
  return box;
}

export type View = Pick<Scene, 'x' | 'y' | 'width' | 'height'>;

/** The smallest view that holds a box and has its edges on whole numbers. */
export function viewAround(box: Box): View {
  // The slack keeps a last-bit difference in Math.sin from changing the size.
  const [left, bottom] = [box.left, box.bottom].map((edge) => Math.floor(edge + 1e-6));
  const [right, top] = [box.right, box.top].map((edge) => Math.ceil(edge - 1e-6));
  return { x: (left + right) / 2 + 0, y: (bottom + top) / 2 + 0, width: right - left, height: top - bottom };
}
