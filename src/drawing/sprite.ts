import { IDENTITY } from './matrix.ts';
import { flatOf, type Paint } from './paint.ts';
import { MOVE, partOfSegment, SPAN } from './path.ts';
import { AT_REST, type Dot, type GroupNode, type Leg, type Node, type Scene } from './scene.ts';

/** No part of the walking turtle is farther than this from its pen. */
export const SPRITE_REACH = 12;

const [OUTLINE, SKIN, SHELL, PLATE] = ['#14452f', '#9bd86b', '#2f9e62', '#74cf8c'].map(flatOf);
const dot = (paint: Paint, x: number, y: number, radius: number): Dot => ({ kind: 'dot', at: 0, paint, x, y, radius });
const outlined = (paint: Paint, x: number, y: number, radius: number): Dot[] => [
  dot(OUTLINE, x, y, radius + 0.8),
  dot(paint, x, y, radius),
];

/** The turtle from above, heading east. */
export const SPRITE: Node[] = [
  ...[-1, 1].flatMap((side) => [...outlined(SKIN, 4, 6.3 * side, 2.3), ...outlined(SKIN, -5, 5.6 * side, 2)]),
  ...outlined(SKIN, -8.2, 0, 1.1),
  ...outlined(SKIN, 8.2, 0, 3),
  ...[-1, 1].map((side) => dot(OUTLINE, 9.3, 1.4 * side, 0.65)),
  ...outlined(SHELL, -0.5, 0, 6.4),
  dot(PLATE, -0.5, 0, 2.1),
  ...[-1, 1].flatMap((side) => [
    dot(PLATE, 1.7, 3.7 * side, 1.3),
    dot(PLATE, -2.7, 3.7 * side, 1.3),
    dot(PLATE, -0.5 + 4.3 * side, 0, 1.3),
  ]),
];

/** The turtles that are in sight at `time`: those that walk, and in a live drawing those that wait too. */
export function spritesAt({ trails, rests }: Pick<Scene, 'trails' | 'rests'>, time: number): GroupNode[] {
  return trails.flatMap((trail, i) => {
    const [leg, rest] = [lastBegun(trail, time), rests && lastBegun(rests[i] ?? [], time)];
    if (leg && (time < leg.end || (rest && rest.start < leg.end))) return spriteOn(leg, time);
    return rest ? spriteOn(rest, time) : [];
  });
}

/** The turtle on its way along a leg, or past the leg's time at its end. */
export function spriteOn({ start, end, path, from, to }: Leg, time: number): GroupNode {
  const share = time < end ? (time - start) / (end - start) : 1;
  const [x, y] = (path.length > SPAN[MOVE] ? partOfSegment(path, SPAN[MOVE], share) : path).slice(-2);
  const pose = { ...AT_REST, x, y, heading: from + (to - from) * share };
  return { kind: 'group', matrix: IDENTITY, pose, children: SPRITE };
}

/** The last of some legs or tweens, in order, that has begun by a time. It is a binary search. */
export function lastBegun<Item extends { start: number }>(items: readonly Item[], time: number): Item | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].start <= time) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}
