import type { Marker } from '../drawing/scene.ts';

/** As a share of the time so far, or of a second: far too short to see, but not lost in rounding. */
const EPSILON = 1e-12;

/** A recording's time, and the order of what happens at one time. */
export class Clock {
  /** `together` sets it back. */
  time = 0;
  duration = 0;
  /** A live recording has forgotten what was over by this time. */
  forgotten = -Infinity;
  markers: Marker[] = [];
  /** For each time that has a marker: the last moment that was given out then, and the one to give next. */
  readonly #marked = new Map<number, { last: number; next: number }>();

  /** The moment for something that happens now. It is later than any marker so far, so no step shows it early. */
  now(): number {
    const marked = this.#marked.size > 0 && this.#marked.get(this.time);
    if (!marked) return this.time;
    marked.last = marked.next;
    this.duration = Math.max(this.duration, marked.last);
    return marked.last;
  }

  mark(name: string): void {
    const last = this.#marked.get(this.time)?.last ?? this.time;
    this.markers.push({ name, time: last });
    this.#marked.set(this.time, { last, next: last + EPSILON * Math.max(1, last) });
  }

  forget(time: number): void {
    this.forgotten = time;
    this.markers = this.markers.filter((marker) => marker.time > time);
    for (const marked of this.#marked.keys()) if (marked < Math.min(time, this.time)) this.#marked.delete(marked);
  }

  advance(seconds: number): void {
    this.time += seconds;
    if (this.time > this.duration) this.duration = this.time;
  }
}

/** CPython redraws once every 10 ms, moving 3 × 1.1^speed × speed or turning 3 × speed degrees each time. */
export const TICK = 0.01;

/** A move costs `ticks` besides the time for its length. */
export function secondsToWalk(length: number, speed: number, ticks = 1): number {
  return TICK * (ticks + length / (3 * 1.1 ** speed * speed));
}
