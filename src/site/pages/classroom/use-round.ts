import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DealOptions } from '../../../numbers/deal.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { LARGE_NAMES, type Large } from '../../puzzle/dealer.tsx';
import { useSound } from '../../puzzle/sound.tsx';
import { readJSON, readNote, writeNote } from '../../storage/notes.ts';
import { announce } from '../../ui/announcements.tsx';
import { deadlineOf, isMoving, type Phase, phaseOf, type Round, soundBetween } from './round.ts';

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

const LARGE_KEY = 'turtleboard:classroom-large';
const ROUND_KEY = 'turtleboard:classroom-round';

export const saveLarge = (large: Large): void => writeNote(LARGE_KEY, large);

export function loadLarge(): Large {
  return readNote(LARGE_KEY) in LARGE_NAMES ? (readNote(LARGE_KEY) as Large) : 'any';
}

/** What the address leaves out of a lesson, so that a copy of it opens on a fresh clock. */
interface SavedRound {
  round: Round;
  isOver: boolean;
  /** The one that a link asked for. */
  difficulty?: DealOptions['difficulty'];
}

export function saveRound(noted: SavedRound): void {
  writeNote(ROUND_KEY, JSON.stringify(noted), 'sessionStorage');
}

/** This tab's last round, if the address is still of that: the same puzzle, and over or not as it was. */
export function loadRound({ tiles, target }: Puzzle, isOver: boolean): SavedRound | undefined {
  const noted = readJSON(ROUND_KEY, 'sessionStorage', (json) => json as SavedRound);
  const isSame = String(noted?.round.puzzle.tiles) === String(tiles) && noted?.round.puzzle.target === target;
  return isSame && noted.isOver === isOver ? noted : undefined;
}
