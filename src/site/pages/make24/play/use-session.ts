import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSolved, type Play } from '../../../../numbers/play.ts';
import type { Attempt } from '../records/collections.ts';
import { discard, finish, keep } from '../records/keeping.ts';
import { attemptAt, isPaused, markHelped, moveTo, pause, resume, type Session } from './session.ts';

const SAVE_EVERY_MS = 1000;

export interface Table {
  session?: Session;
  /** The game just solved, and its way into the history. */
  solved?: { attempt: Attempt; saved: Promise<Attempt> };
  /** Takes up an attempt, new or old. Whatever was in hand stays among the paused games. */
  take(attempt: Attempt, runs?: boolean): void;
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
  async function save() {
    if (!latest.current) return;
    const sent = attemptAt(latest.current, performance.now());
    const { id } = await keep(sent);
    // Another tab played on from this game, so this one goes on under a new id.
    if (id !== sent.id && latest.current?.attempt.id === sent.id) {
      put({ ...latest.current, attempt: { ...latest.current.attempt, id } });
    }
  }
  function change(how: (session: Session, now: number) => Session) {
    if (!latest.current) return;
    const now = performance.now();
    const next = how(latest.current, now);
    if (isSolved(next.attempt.play)) {
      const attempt = attemptAt(next, now);
      put(undefined, { attempt, saved: finish(attempt) });
      return;
    }
    put(next);
    save();
  }
  function stop() {
    if (latest.current && !isPaused(latest.current)) change(pause);
  }

  useLayoutEffect(() => {
    const timer = setInterval(() => latest.current && !isPaused(latest.current) && save(), SAVE_EVERY_MS);
    const stopIfHidden = () => document.hidden && stop();
    document.addEventListener('visibilitychange', stopIfHidden);
    addEventListener('pagehide', stop);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', stopIfHidden);
      removeEventListener('pagehide', stop);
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
