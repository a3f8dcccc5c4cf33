import { describe, TurtleboardError } from '../error.ts';
import { eased } from './easing.ts';
import { MOVE, partOfSegment, SPAN } from './path.ts';
import {
  type Drawing,
  type GroupNode,
  type Node,
  type Scene,
  type Stroke,
  sceneOf,
  type Tween,
  tracksOf,
} from './scene.ts';
import { spriteAt } from './sprite.ts';

/**
 * How long a drawing takes to play, in seconds.
 *
 * @example
 * duration(draw((t) => t.wait(2))); // 2
 */
export function duration(drawing: Drawing): number {
  return sceneOf(drawing, 'duration').duration;
}

/**
 * The picture as it stands after so many seconds. From its duration on, that is the drawing itself.
 *
 * @example
 * toSVG(frameAt(game, duration(game) / 2));
 */
export function frameAt(drawing: Drawing, seconds: number): Drawing {
  const scene = sceneOf(drawing, 'frameAt');
  if (typeof seconds !== 'number' || Number.isNaN(seconds)) {
    throw new TurtleboardError('bad-argument', `frameAt() needs a time in seconds, but got ${describe(seconds)}.`);
  }
  return seconds >= scene.duration ? scene : frozenAt(scene, Math.max(0, seconds));
}

/** A scene in which nothing happens any more. */
export function frozenAt(scene: Scene, time: number): Scene {
  const nodes = nodesAt(scene.nodes, time);
  const sprite = spriteAt(scene.trail, time);
  if (sprite) nodes.push(sprite);
  const { calls: _, ...timeless } = scene;
  return { ...timeless, nodes, duration: 0, markers: [], trail: [] };
}

export function nodesAt(nodes: readonly Node[], time: number): Node[] {
  return nodes.flatMap((node) => nodeAt(node, time) ?? []);
}

function nodeAt(node: Node, time: number): Node | undefined {
  if (node.kind === 'group') return groupAt(node, time);
  if (node.at > time) return undefined;
  if (node.kind === 'stroke' && node.times) return strokeAt(node, node.times, time);
  return node.at === 0 ? node : { ...node, at: 0 };
}

function groupAt(group: GroupNode, time: number): GroupNode | undefined {
  const { tracks, ...frozen } = { ...group, pose: { ...group.pose } };
  for (const [key, tweens] of tracksOf(group)) frozen.pose[key] = valueAt(tweens, time);
  frozen.pose.opacity = Math.max(0, Math.min(1, frozen.pose.opacity));
  frozen.children = frozen.pose.opacity > 0 ? nodesAt(group.children, time) : [];
  return frozen.children.length > 0 ? frozen : undefined;
}

function valueAt(tweens: Tween[], time: number): number {
  const tween = tweens.findLast(({ start }) => start <= time);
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
