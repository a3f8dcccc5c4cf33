import { type Bezier, EASINGS, type Ease } from '../drawing/easing.ts';
import type { Point } from '../drawing/matrix.ts';
import { AT_REST, type GroupNode, type Pose } from '../drawing/scene.ts';
import { checkOptions, describe, oneOf, TurtleboardError } from '../error.ts';
import * as check from './arguments.ts';
import type { Recorder } from './recorder.ts';

/**
 * Things that were drawn in one `group`, which `animate` moves as one.
 *
 * @example
 * const ball: Group = t.group(() => t.dot(30));
 */
export interface Group {
  readonly kind: 'group';
}

/**
 * Where a group is to go. `x` and `y` are a place in the frame that it was drawn in, `heading` is its turn from the
 * way it was drawn, `scaleX` squeezes only its width, and `opacity` runs from 0 to 1.
 *
 * @example
 * t.animate(card, { x: 80, heading: 15, scale: 1.5, opacity: 0.5 });
 */
export type Changes = Partial<Pose>;

/**
 * How long an animation takes (half a second unless given), and its easing ('ease-in-out').
 *
 * @example
 * t.animate(ball, { y: -100 }, { seconds: 2, ease: 'ease-in' });
 */
export interface Timing {
  seconds?: number;
  ease?: Ease;
}

const KEYS = Object.keys(AT_REST) as (keyof Pose)[];
const groups = new WeakMap<Group, { node: GroupNode; recorder: Recorder }>();

export function handleFor(node: GroupNode, recorder: Recorder): Group {
  const group: Group = Object.freeze({ kind: 'group' });
  groups.set(group, { node, recorder });
  return group;
}

export function animate(recorder: Recorder, group: Group, changes: Changes, timing: Timing): void {
  const owned = groups.get(group);
  if (owned?.recorder !== recorder) {
    const got = owned ? 'one from another drawing' : describe(group);
    throw check.badArgument(`animate() needs a group, but got ${got}. Make one with group(() => …), and keep it.`);
  }
  const { node } = owned;
  checkOptions('animate', changes, KEYS);
  checkOptions('animate', timing, ['seconds', 'ease']);
  const seconds = check.length('animate', timing.seconds ?? 0.5, 'seconds');
  const ease = bezierOf(timing.ease ?? 'ease-in-out');
  const start = recorder.time;
  const targets = KEYS.filter((key) => changes[key] !== undefined).map((key): [keyof Pose, number] => {
    if ((node.tracks?.[key]?.at(-1)?.end ?? 0) > start + 1e-9) {
      const message = `This group's ${key} is already being animated then. In together(), give each part its own keys.`;
      throw new TurtleboardError('animations-overlap', message);
    }
    const value = changes[key];
    return [
      key,
      key === 'opacity' ? check.numberFrom(0, 1, 'animate', value, key) : check.number('animate', value, key),
    ];
  });
  recorder.spend(targets.length);
  for (const [key, to] of targets) {
    node.tracks ??= {};
    node.tracks[key] ??= [];
    node.tracks[key].push({ start, end: start + seconds, from: node.pose[key], to, ease });
    node.pose[key] = to;
  }
  recorder.firstRewritten = 0;
  recorder.advance(seconds);
}

function bezierOf(ease: Ease): Bezier {
  if (!Array.isArray(ease))
    return EASINGS[oneOf("animate()'s ease", ease, Object.keys(EASINGS) as (keyof typeof EASINGS)[])];
  if (ease.length !== 4) throw check.badArgument(`animate() needs four numbers for its ease, but got ${ease.length}.`);
  const handle = (i: number): Point => [
    check.numberFrom(0, 1, 'animate', ease[i], "ease's x"),
    check.numberFrom(-10, 10, 'animate', ease[i + 1], "ease's y"),
  ];
  return [...handle(0), ...handle(2)];
}
