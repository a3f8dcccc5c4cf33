import type { Play } from '../../../../numbers/play.ts';
import type { Attempt } from '../records/collections.ts';

/** The game in hand. The attempt holds the time played before `since`, which is absent while it is paused. */
export interface Session {
  readonly attempt: Attempt;
  readonly since?: number;
}

export const isPaused = ({ since }: Session): boolean => since === undefined;

/** The attempt with all of its time up to now. */
export function attemptAt({ attempt, since }: Session, now: number): Attempt {
  if (since === undefined) return attempt;
  return { ...attempt, milliseconds: attempt.milliseconds + Math.max(0, Math.round(now - since)) };
}

export function pause(session: Session, now: number): Session {
  return { attempt: attemptAt(session, now) };
}

export function resume(session: Session, now: number): Session {
  return isPaused(session) ? { ...session, since: now } : session;
}

export function moveTo(session: Session, play: Play): Session {
  return isPaused(session) ? session : { ...session, attempt: { ...session.attempt, play } };
}

/** Nothing takes this back: not Undo, and not Start over. */
export function markHelped(session: Session): Session {
  return { ...session, attempt: { ...session.attempt, helped: true } };
}
