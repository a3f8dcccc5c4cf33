import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSolved, type Play } from '../../../../numbers/play.ts';
import type { Attempt, Game, PausedGame } from '../../../collections/make24.ts';
import { useEvent } from '../../../ui/use-event.ts';
import { discard, finish, keep } from '../records/saving.ts';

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

const SAVE_EVERY_MS = 1000;

export interface Table {
  session?: Session;
  /** The game whose result is on show. */
  solved?: Game;
  /** Takes up an attempt, new or old. Whatever was in hand stays among the paused games. */
  take(attempt: Attempt, runs?: boolean): void;
  /** Shows a game as it is stored, paused or finished, and saves nothing. */
  follow(game: Game | PausedGame): void;
  move(play: Play): void;
  help(): void;
  pause(): void;
  resume(): void;
  /** Clears the table. The game in hand stays among the paused games. */
  leave(): void;
  /** Clears the table and forgets the game in hand. */
  abandon(): void;
}

/** The game in hand on the real clock, saved as it changes. */
export function useSession(): Table {
  const [shown, show] = useState<Pick<Table, 'session' | 'solved'>>({});
  // Keys and timers can fire between a change and its render.
  const latest = useRef<Session | undefined>(undefined);

  function put(session?: Session, solved?: Table['solved']) {
    latest.current = session;
    show({ session, solved });
  }
  function save() {
    if (latest.current) keep(attemptAt(latest.current, performance.now()));
  }
  function change(how: (session: Session, now: number) => Session) {
    if (!latest.current) return;
    const now = performance.now();
    const next = how(latest.current, now);
    if (isSolved(next.attempt.play)) return put(undefined, finish(attemptAt(next, now)));
    put(next);
    save();
  }
  function stop() {
    if (latest.current && !isPaused(latest.current)) change(pause);
  }

  useEvent(document, ['visibilitychange'], () => document.hidden && stop());
  useEvent(window, ['pagehide'], stop);
  useLayoutEffect(() => {
    const timer = setInterval(() => latest.current && !isPaused(latest.current) && save(), SAVE_EVERY_MS);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);

  return {
    ...shown,
    take(attempt, runs = true) {
      stop();
      put({ attempt });
      if (runs) change(document.hidden ? pause : resume);
    },
    follow: (game) => ('finishedAt' in game ? put(undefined, game) : put({ attempt: game })),
    move: (play) => change((session) => moveTo(session, play)),
    help: () => change(markHelped),
    pause: stop,
    resume: () => change(resume),
    leave() {
      stop();
      put();
    },
    abandon() {
      if (latest.current) discard(latest.current.attempt.id);
      put();
    },
  };
}
