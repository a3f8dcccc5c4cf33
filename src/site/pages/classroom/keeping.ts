import type { DealOptions } from '../../../numbers/deal.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { LARGE_NAMES, type Large } from '../../puzzle/dealer.tsx';
import { readJSON, readNote, writeNote } from '../../storage/notes.ts';
import type { Round } from './round.ts';

const LARGE_KEY = 'turtleboard:classroom-large';
const ROUND_KEY = 'turtleboard:classroom-round';

export const keepLarge = (large: Large): void => writeNote(LARGE_KEY, large);

export function recallLarge(): Large {
  return readNote(LARGE_KEY) in LARGE_NAMES ? (readNote(LARGE_KEY) as Large) : 'any';
}

/** What the address leaves out of a lesson, so that a copy of it opens on a fresh clock. */
interface NotedRound {
  round: Round;
  isOver: boolean;
  /** The one that a link asked for. */
  difficulty?: DealOptions['difficulty'];
}

export function keepRound(noted: NotedRound): void {
  writeNote(ROUND_KEY, JSON.stringify(noted), 'sessionStorage');
}

/** This tab's last round, if the address is still of that: the same puzzle, and over or not as it was. */
export function recallRound({ tiles, target }: Puzzle, isOver: boolean): NotedRound | undefined {
  const noted = readJSON(ROUND_KEY, 'sessionStorage', (json) => json as NotedRound);
  const isSame = String(noted?.round.puzzle.tiles) === String(tiles) && noted?.round.puzzle.target === target;
  return isSame && noted.isOver === isOver ? noted : undefined;
}
