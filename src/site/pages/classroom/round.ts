import type { Puzzle } from '../../../numbers/puzzle.ts';
import type { Settings } from '../../puzzle/settings.ts';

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

function stopClock(clock: Clock, now: number): Clock {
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

export type Phase = 'dealing' | 'review' | 'count-in' | 'waiting' | 'running' | 'paused' | 'time-up' | 'finished';
type Timing = Pick<Settings, 'seconds' | 'startMode'>;

/** One puzzle against the clock. Its phase follows from the time, so no timer has to fire for it to move on. */
export interface Round {
  readonly puzzle: Puzzle;
  readonly startMode: Timing['startMode'];
  /** When each tile turns over, and last of all when the target lands. */
  readonly reveals: readonly number[];
  readonly clock: Clock;
  readonly heldAs?: 'paused' | 'finished';
}

/** From the target's landing to the clock's start. */
const LEAD_IN = { instant: 0, review: 5000, 'count-in': 3000, manual: undefined };
const LAST_SECONDS = 10;

/** `reveals` are counted from `now`. A deal that is not animated has none. */
export function beginRound(puzzle: Puzzle, { seconds, startMode }: Timing, reveals: number[], now: number): Round {
  const leadIn = LEAD_IN[startMode];
  const since = leadIn === undefined ? undefined : now + (reveals.at(-1) ?? 0) + leadIn;
  return { puzzle, startMode, reveals: reveals.map((time) => now + time), clock: { ...clockOf(seconds), since } };
}

export function phaseOf({ startMode, reveals, clock, heldAs }: Round, now: number): Phase {
  if (heldAs) return heldAs;
  if (reveals.some((time) => now < time)) return 'dealing';
  if (clock.since === undefined) return 'waiting';
  if (now < clock.since) return startMode === 'count-in' ? 'count-in' : 'review';
  return now < deadlineOf(clock) ? 'running' : 'time-up';
}

export const isOver = (phase?: Phase) => phase === 'time-up' || phase === 'finished';

/** Whether the round will change if it is left alone. */
export const isMoving = (phase?: Phase) => !!phase && ['dealing', 'review', 'count-in', 'running'].includes(phase);

/** Whole seconds until the clock starts by itself. */
export function secondsToStart({ clock }: Round, now: number): number {
  return Math.max(0, Math.ceil(((clock.since ?? now) - now) / 1000));
}

/** Pauses a clock that runs, and starts any other at once, unless the round is over. */
export function startOrPause(round: Round, now: number): Round {
  const phase = phaseOf(round, now);
  if (isOver(phase)) return round;
  if (phase === 'running') return { ...round, clock: stopClock(round.clock, now), heldAs: 'paused' };
  return { ...round, reveals: [], clock: { ...round.clock, since: now }, heldAs: undefined };
}

export function finishNow(round: Round, now: number): Round {
  if (isOver(phaseOf(round, now))) return round;
  return { ...round, reveals: [], clock: stopClock(round.clock, now), heldAs: 'finished' };
}

/** A new limit holds for a clock that has not started. Any other keeps its own. */
export function withLimit(round: Round, seconds: number | null, now: number): Round {
  const hasStarted = round.heldAs !== undefined || now >= (round.clock.since ?? Infinity);
  return hasStarted ? round : { ...round, clock: { ...round.clock, ...clockOf(seconds) } };
}

export function isNearlyUp(round: Round, now: number): boolean {
  const { clock } = round;
  return phaseOf(round, now) === 'running' && clock.limit !== null && secondsShown(clock, now) <= LAST_SECONDS;
}

/** The sound for the time from `before` to `now`. There is one at most, so a tab that wakes plays no backlog. */
export function soundBetween(round: Round, before: number, now: number): 'reveal' | 'tick' | 'time-up' | undefined {
  const phase = phaseOf(round, now);
  const isNew = phase !== phaseOf(round, before);
  if (phase === 'time-up') return isNew ? 'time-up' : undefined;
  if (round.reveals.some((time) => before < time && time <= now)) return 'reveal';
  if (phase === 'count-in') return secondsToStart(round, before) > secondsToStart(round, now) ? 'tick' : undefined;
  if (phase === 'running' && isNew) return 'tick';
  const hasTicked = secondsShown(round.clock, before) !== secondsShown(round.clock, now);
  return hasTicked && isNearlyUp(round, now) ? 'tick' : undefined;
}
