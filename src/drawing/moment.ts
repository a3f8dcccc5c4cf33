// All that knows how nodes change with time. Whatever paints them needs no clock.
import { eased } from './easing.ts';
import { MOVE, partOfSegment, SPAN } from './path.ts';
import {
  type GroupNode,
  type Node,
  type Placed,
  type Scene,
  type Stroke,
  type Tween,
  tracksOf,
  wordsAt,
} from './scene.ts';
import { lastBegun, spritesAt } from './sprite.ts';

/** A scene in which nothing happens any more. */
export function frozenAt(scene: Scene, time: number): Scene {
  const { calls: _, steps: __, ...timeless } = scene;
  const nodes = nodesAt(scene.nodes, time).concat(spritesAt(scene, time));
  return { ...timeless, ...wordsAt(scene, time), nodes, duration: 0, markers: [], trails: [] };
}

/** The drawing that a node places, as it looks there. */
export function symbolOf({ symbol, shownAt }: Placed, { symbols }: Pick<Scene, 'symbols'>): Scene {
  return shownAt === undefined ? symbols[symbol] : frozenAt(symbols[symbol], shownAt);
}

export function nodesAt(nodes: readonly Node[], time: number): Node[] {
  return nodes.map((node) => nodeAt(node, time)).filter((node) => node !== undefined);
}

function nodeAt(node: Node, time: number): Node | undefined {
  if (node.until !== undefined) {
    if (time >= node.until) return undefined;
    const { until: _, ...staying } = node;
    return nodeAt(staying, time);
  }
  if (node.kind === 'group') return groupAt(node, time);
  if (node.at > time) return undefined;
  if (node.kind === 'stroke' && node.times) return strokeAt(node, node.times, time);
  if (node.kind === 'placed' && node.plays) {
    const { plays: _, ...still } = { ...node, at: 0 };
    return time < node.at + node.plays ? { ...still, shownAt: time - node.at } : still;
  }
  return node.at === 0 ? node : { ...node, at: 0 };
}

function groupAt(group: GroupNode, time: number): GroupNode | undefined {
  const { matrix, clip } = group;
  const pose = { ...group.pose };
  for (const [key, tweens] of tracksOf(group)) pose[key] = valueAt(tweens, time);
  pose.opacity = Math.max(0, Math.min(1, pose.opacity));
  const children = pose.opacity > 0 ? nodesAt(group.children, time) : [];
  return children.length > 0 ? { kind: 'group', matrix, pose, children, ...(clip && { clip }) } : undefined;
}

function valueAt(tweens: Tween[], time: number): number {
  const tween = lastBegun(tweens, time);
  if (!tween) return tweens[0].from;
  const { start, end, from, to, ease } = tween;
  return time >= end ? to : from + (to - from) * eased(ease, (time - start) / (end - start));
}

function strokeAt(stroke: Stroke, times: number[], time: number): Stroke | undefined {
  const { path } = stroke;
  let [i, segment] = [SPAN[MOVE], 0];
  for (; i < path.length && times[2 * segment + 1] <= time; segment++) i += SPAN[path[i]];
  const drawn = path.slice(0, i);
  const [start, end] = times.slice(2 * segment, 2 * segment + 2);
  if (start < time) drawn.push(...partOfSegment(path, i, (time - start) / (end - start)));
  const { times: _, ...frozen } = { ...stroke, at: 0, path: drawn };
  return drawn.length > SPAN[MOVE] ? frozen : undefined;
}

/** The spans of time in which a node's look changes. */
export function spansOf(node: Node): [start: number, end: number][] {
  const removal: [number, number][] = node.until === undefined ? [] : [[node.until, node.until]];
  if (node.kind === 'group') {
    const moves = tracksOf(node).flatMap(([, tweens]) =>
      tweens.map(({ start, end }): [number, number] => [start, end]),
    );
    return removal.concat(moves, node.children.flatMap(spansOf));
  }
  const end = node.kind === 'stroke' ? node.times?.at(-1) : node.kind === 'placed' && node.at + (node.plays ?? 0);
  return [[node.at, end || node.at], ...removal];
}
