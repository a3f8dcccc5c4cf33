/** CPython redraws once every 10 ms, moving 3 × 1.1^speed × speed or turning 3 × speed degrees each time. */
export const TICK = 0.01;

/** A move costs `ticks` besides the time for its length. */
export function secondsToWalk(length: number, speed: number, ticks = 1): number {
  return TICK * (ticks + length / (3 * 1.1 ** speed * speed));
}
