import type { Paint } from './color.ts';
import { IDENTITY } from './matrix.ts';
import { MOVE, partOfSegment, SPAN } from './path.ts';
import { AT_REST, type Dot, type GroupNode, type Leg, type Node } from './scene.ts';

/** No part of the walking turtle is farther than this from its pen. */
export const SPRITE_REACH = 12;

const [OUTLINE, SKIN, SHELL, PLATE]: Paint[] = ['#14452f', '#9bd86b', '#2f9e62', '#74cf8c'];
const dot = (color: Paint, x: number, y: number, radius: number): Dot => ({ kind: 'dot', at: 0, color, x, y, radius });
const outlined = (color: Paint, x: number, y: number, radius: number): Dot[] => [
  dot(OUTLINE, x, y, radius + 0.8),
  dot(color, x, y, radius),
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

/** The turtle at `time`, if it is walking then. */
export function spriteAt(trail: readonly Leg[], time: number): GroupNode | undefined {
  const leg = legAt(trail, time);
  if (!leg) return undefined;
  const share = (time - leg.start) / (leg.end - leg.start);
  const walks = leg.path.length > SPAN[MOVE];
  const [x, y] = (walks ? partOfSegment(leg.path, SPAN[MOVE], share) : leg.path).slice(-2);
  const heading = leg.from + (leg.to - leg.from) * share;
  return { kind: 'group', matrix: IDENTITY, pose: { ...AT_REST, x, y, heading }, children: SPRITE };
}

/** The legs of a trail never overlap, so halving finds one as fast late as early. */
function legAt(trail: readonly Leg[], time: number): Leg | undefined {
  let [low, high] = [0, trail.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (trail[middle].end <= time) low = middle + 1;
    else high = middle;
  }
  return trail[low]?.start <= time ? trail[low] : undefined;
}
