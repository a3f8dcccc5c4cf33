import { getOrCompute } from './get-or-compute.ts';

/** The four numbers of CSS's `cubic-bezier()`. */
export type Bezier = readonly [x1: number, y1: number, x2: number, y2: number];

export const EASINGS = {
  linear: [0, 0, 1, 1],
  ease: [0.25, 0.1, 0.25, 1],
  'ease-in': [0.42, 0, 1, 1],
  'ease-out': [0, 0, 0.58, 1],
  'ease-in-out': [0.42, 0, 0.58, 1],
} as const satisfies Record<string, Bezier>;

/**
 * How an animation gathers and loses pace: one of CSS's names, or the four numbers of its `cubic-bezier()`.
 *
 * @example
 * t.animate(ball, { y: 0 }, { ease: 'ease-in' });
 * t.animate(ball, { scale: 2 }, { ease: [0.3, 1.6, 0.6, 1] }); // overshoots, and comes back
 */
export type Ease = keyof typeof EASINGS | readonly number[];

function curve(first: number, second: number, t: number): number {
  return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
}

/** How far a value has come when `progress` of its time has passed. */
export function eased([x1, y1, x2, y2]: Bezier, progress: number): number {
  if (progress <= 0 || (x1 === y1 && x2 === y2)) return progress;
  let t = 0.5;
  for (let step = 0.25; step > 1e-9; step /= 2) t += curve(x1, x2, t) < progress ? step : -step;
  return curve(y1, y2, t);
}

const ranges = new WeakMap<Bezier, [number, number]>();

/** The least and the most that `eased` gives: beyond 0 and 1 if it overshoots. */
export function easedRange(ease: Bezier): [number, number] {
  return getOrCompute(ranges, ease, () => {
    const values = Array.from({ length: 101 }, (_, i) => curve(ease[1], ease[3], i / 100));
    return [Math.min(...values), Math.max(...values)];
  });
}
