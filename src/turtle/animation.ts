import { type Bezier, EASINGS, type Ease } from '../drawing/easing.ts';
import type { Point } from '../drawing/matrix.ts';
import { AT_REST, type GroupNode, type Pose, type Tween } from '../drawing/scene.ts';
import { checkOptions, describe, oneOf, TurtleboardError } from '../error.ts';
import * as check from './arguments.ts';
import type { Recorder } from './recorder.ts';

/**
 * Things that were drawn in one `group`, which `animate` moves and `remove` takes away as one.
 *
 * @example
 * const ball: Group = t.group(() => t.dot(30));
 */
export interface Group {
  readonly kind: 'group';
}

/**
 * Where a group is to go. `x` and `y` are a place in the frame that it was drawn in, `heading` is its turn from the
 * way it was drawn, `scaleX` and `scaleY` squeeze only its width or its height, and `opacity` runs from 0 to 1.
 *
 * @example
 * t.animate(card, { x: 80, heading: 15, scale: 1.5, opacity: 0.5 });
 */
export type Changes = Partial<Pose>;

/**
 * How an animation goes.
 *
 * @example
 * t.animate(ball, { y: -100 }, { seconds: 2, ease: 'ease-in' });
 */
export interface Timing {
  /** For one way, once: half a second unless given. */
  seconds?: number;
  /** 'ease-in-out' unless given. */
  ease?: Ease;
  /** There, and then back again. */
  back?: boolean;
  /** How many times in all. */
  repeat?: number;
}

const KEYS = Object.keys(AT_REST) as (keyof Pose)[];
const MOST_REPEATS = 10_000;

/** Times that differ by less than this are the same but for rounding. */
const SLACK = 1e-9;

/** One call of `animate`, for one key. It starts from wherever the one before it in time left off. */
interface Move extends Required<Omit<Timing, 'ease'>> {
  start: number;
  end: number;
  to: number;
  ease: Bezier;
}

interface GroupState {
  node: GroupNode;
  recorder: Recorder;
  drawnAs: Pose;
  moves: { [Key in keyof Pose]?: Move[] };
}

const groups = new WeakMap<Group, GroupState>();

export function handleFor(node: GroupNode, recorder: Recorder): Group {
  const group: Group = Object.freeze({ kind: 'group' });
  groups.set(group, { node, recorder, drawnAs: { ...node.pose }, moves: {} });
  return group;
}

export function groupBehind(group: Group, recorder: Recorder, call: string): GroupState {
  const state = groups.get(group);
  if (state?.recorder === recorder) return state;
  const got = state ? 'one from another drawing' : describe(group);
  throw check.badArgument(`${call}() needs a group, but got ${got}. Make one with group(() => …), and keep it.`);
}

export function animate(recorder: Recorder, group: Group, changes: Changes, timing: Timing): void {
  const state = groupBehind(group, recorder, 'animate');
  checkOptions('animate', changes, KEYS);
  checkOptions('animate', timing, ['seconds', 'ease', 'back', 'repeat']);
  const seconds = check.length('animate', timing.seconds ?? 0.5, 'seconds');
  const ease = bezierOf(timing.ease ?? 'ease-in-out');
  const back = check.flag('animate', timing.back ?? false, 'back');
  const times = check.numberFrom(1, MOST_REPEATS, 'animate', timing.repeat ?? 1, 'repeat');
  const repeat = check.count('animate', times, 'repeats', 1);
  const ways = repeat * (back ? 2 : 1);
  const { time } = recorder.clock;
  const end = time + ways * seconds;

  const targets = KEYS.filter((key) => changes[key] !== undefined).map((key) => {
    const moves = state.moves[key] ?? [];
    // Of the moves that are forgotten, the last says where the next one starts.
    const known = moves.findIndex((move) => move.end > recorder.clock.forgotten);
    moves.splice(0, (known < 0 ? moves.length : known) - 1);
    const slack = SLACK * Math.max(1, time);
    const index = moves.findLastIndex((move) => move.end <= time + slack) + 1;
    if (moves[index]?.start < end - slack) {
      const message = `This group's ${key} is already being animated then. In together(), give each part its own keys.`;
      throw new TurtleboardError('animations-overlap', message);
    }
    const [least, most] = key === 'opacity' ? [0, 1] : [-Infinity, Infinity];
    return { key, index, to: check.numberFrom(least, most, 'animate', changes[key], key) };
  });
  recorder.spend(targets.length * ways);
  const start = recorder.clock.now();
  for (const { key, index, to } of targets) {
    addMove(state, key, index, { start, end: Math.max(start, end), to, ease, seconds, back, repeat });
  }
  recorder.rewrites++;
  recorder.ledger?.expire();
  recorder.advance(ways * seconds);
}

/** In `together`, a move may be recorded after one that it comes before. The track is then worked out afresh. */
function addMove({ node, drawnAs, moves: all }: GroupState, key: keyof Pose, index: number, move: Move): void {
  const moves = all[key] ?? [];
  const isLast = index === moves.length;
  moves.splice(index, 0, move);
  all[key] = moves;
  const tweens: Tween[] = (isLast && node.tracks?.[key]) || [];
  for (const { start, end, to, ease, seconds, back, repeat } of isLast ? [move] : moves) {
    const from = tweens.at(-1)?.to ?? drawnAs[key];
    const ways = repeat * (back ? 2 : 1);
    const timeOf = (way: number): number => (way === ways ? end : Math.min(end, start + way * seconds));
    const [x1, y1, x2, y2] = ease;
    const wayBack = { from: to, to: from, ease: [1 - x2, 1 - y2, 1 - x1, 1 - y1] as const };
    for (let way = 0; way < ways; way++) {
      tweens.push({ start: timeOf(way), end: timeOf(way + 1), ...(back && way % 2 ? wayBack : { from, to, ease }) });
    }
  }
  node.tracks = { ...node.tracks, [key]: tweens };
  node.pose[key] = tweens[tweens.length - 1].to;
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
