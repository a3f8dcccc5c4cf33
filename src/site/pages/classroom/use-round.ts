import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSound } from '../../puzzle/sound.ts';
import { announce } from '../../ui/announcements.tsx';
import { deadlineOf } from './clock.ts';
import { isMoving, type Phase, phaseOf, type Round, soundBetween } from './round.ts';

const BEAT = 80;

const SPOKEN: Partial<Record<Phase, string>> = {
  running: 'The clock is running.',
  paused: 'The clock is paused.',
  'time-up': 'Time is up.',
  finished: 'The round is finished.',
};

/** Holds a round against the real clock, and sounds and announces what happens in it. */
export function useRound() {
  const [{ round, now }, setState] = useState<{ round?: Round; now: number }>({ now: 0 });
  const phase = round && phaseOf(round, now);
  const play = useSound();
  const heardUntil = useRef(0);

  useLayoutEffect(() => {
    if (!round || !isMoving(phase)) return;
    const look = () => setState((state) => ({ ...state, now: Math.max(state.now, Date.now()) }));
    const beat = setInterval(look, BEAT);
    // A background tab may run a repeating timer only once a minute, so the end has a timer of its own.
    const left = deadlineOf(round.clock) - Date.now();
    const end = left < Infinity ? setTimeout(look, left + 1) : undefined;
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(beat);
      clearTimeout(end);
      document.removeEventListener('visibilitychange', look);
    };
  }, [round, isMoving(phase)]);

  useLayoutEffect(() => {
    const sound = round && soundBetween(round, heardUntil.current, now);
    heardUntil.current = now;
    if (sound) play(sound);
  }, [round, now]);

  useLayoutEffect(() => {
    if (!round || !phase || phase === 'dealing') return;
    const { tiles, target } = round.puzzle;
    const puzzle = round.clock.used === 0 && !round.heldAs && phase !== 'time-up';
    announce(`${puzzle ? `Make ${target} from ${tiles.join(', ')}. ` : ''}${SPOKEN[phase] ?? ''}`.trim());
  }, [phase, round?.puzzle.tiles]);

  function begin(make: (now: number) => Round) {
    const now = Date.now();
    heardUntil.current = now - 1;
    setState({ round: make(now), now });
  }
  function change(rule: (round: Round, now: number) => Round) {
    const now = Date.now();
    setState(({ round }) => ({ round: round && rule(round, now), now }));
  }
  return { round, phase, now, begin, change };
}
