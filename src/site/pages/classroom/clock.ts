/** A clock holds moments and counts no ticks, so a tab that sleeps loses no time. All times are in milliseconds. */
export interface Clock {
  /** Without a limit it counts up. */
  readonly limit: number | null;
  /** The time used before `since`. */
  readonly used: number;
  /** When it last started, or will start. A stopped clock has none. */
  readonly since?: number;
}

export function clockOf(seconds: number | null): Clock {
  return { limit: seconds === null ? null : seconds * 1000, used: 0 };
}

export function timeUsed({ limit, used, since }: Clock, now: number): number {
  return Math.min(limit ?? Infinity, used + Math.max(0, now - (since ?? now)));
}

export function stopClock(clock: Clock, now: number): Clock {
  return { limit: clock.limit, used: timeUsed(clock, now) };
}

/** When the time will be up, if the clock is left alone. */
export function deadlineOf({ limit, used, since }: Clock): number {
  return limit === null || since === undefined ? Infinity : since + limit - used;
}

/** The seconds left, which reach 0 only when the time is up; or, with no limit, the seconds used. */
export function secondsShown(clock: Clock, now: number): number {
  const used = timeUsed(clock, now);
  return clock.limit === null ? Math.floor(used / 1000) : Math.ceil((clock.limit - used) / 1000);
}

/** `45`, or from a minute up `1:30`. */
export function formatSeconds(seconds: number): string {
  return seconds < 60 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
