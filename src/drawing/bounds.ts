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
import { EM } from './font.ts';
import { placement } from './matrix.ts';
import { LINE, type Path, pointsAlong, SPAN } from './path.ts';
import { type GroupNode, type Node, outlineKey, type Pose, type Scene, type Text } from './scene.ts';
import { BASELINE, LINE_HEIGHT } from './text.ts';

/** What the nodes of a scene refer to. */
type Stores = Pick<Scene, 'symbols' | 'outlines'>;

/** A box that holds what these nodes paint, in every frame. */
export function boundsOf(nodes: readonly Node[], stores: Stores): Box {
  return nodes.reduce((box, node) => join(box, nodeBounds(node, stores)), EMPTY);
}

/** The part of a scene that is shown. */
export function viewOf({ x, y, width, height }: Pick<Scene, 'x' | 'y' | 'width' | 'height'>): Box {
  return boxAround(x, y, width, height);
}

function nodeBounds(node: Node, stores: Stores): Box {
  switch (node.kind) {
    case 'stroke':
      return widen(pathBounds(node.path), node.size / 2);
    case 'fill':
      return pathBounds(node.path);
    case 'dot':
      return boxAround(node.x, node.y, 2 * node.radius, 2 * node.radius);
    case 'text':
      return transformBox(textBounds(node, stores), node.matrix);
    case 'placed':
      return transformBox(viewOf(stores.symbols[node.symbol]), node.matrix);
    case 'group': {
      const inside = boundsOf(node.children, stores);
      return transformBox(
        swept(node.clip ? overlap(inside, boxAround(0, 0, ...node.clip)) : inside, node),
        node.matrix,
      );
    }
  }
}

function pathBounds(path: Path): Box {
  const box = { ...EMPTY };
  for (let i = 0; i < path.length; i += SPAN[path[i]]) {
    if (path[i] <= LINE) include(box, path[i + 1], path[i + 2]);
    else for (const [x, y] of pointsAlong(path, i)) include(box, x, y);
  }
  return box;
}

/** In font units. */
export function textBounds({ letters, offsets, bold }: Text, { outlines }: Stores): Box {
  const live = { left: 0, bottom: -BASELINE * EM, right: EM, top: (LINE_HEIGHT - BASELINE) * EM };
  return letters.reduce((box, letter, i) => {
    const outline = outlines[outlineKey(letter, bold)];
    const { left, right, bottom, top } = outline ? outlineBounds(outline) : live;
    return join(box, { left: left + offsets[i], right: right + offsets[i], bottom, top });
  }, EMPTY);
}

const measuredOutlines = new WeakMap<Path, Box>();

function outlineBounds(outline: Path): Box {
  const box = measuredOutlines.get(outline) ?? pathBounds(outline);
  measuredOutlines.set(outline, box);
  return box;
}

/** All that `box` covers as its group goes through its tracks. It may be more than that, and is never less. */
function swept(box: Box, group: GroupNode): Box {
  if (isEmpty(box)) return box;
  const [xs, ys, headings, scales, widths] = (['x', 'y', 'heading', 'scale', 'scaleX'] as const).map((key) =>
    rangeOf(group, key),
  );
  let turned = EMPTY;
  for (const scale of scales) {
    for (const width of widths) {
      const scaled = transformBox(box, placement(0, 0, 0, scale * width, scale));
      const reach = 2 * Math.max(...cornersOf(scaled).map((corner) => Math.hypot(...corner)));
      const spins = headings[0] !== headings[1];
      turned = join(turned, spins ? boxAround(0, 0, reach, reach) : transformBox(scaled, placement(0, 0, headings[0])));
    }
  }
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
