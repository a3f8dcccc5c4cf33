import type { DealOptions } from '../../../numbers/deal.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { readNote, writeNote } from '../../storage/notes.ts';
import type { Round } from './round.ts';

const LARGE_KEY = 'turtleboard:classroom-large';
const ROUND_KEY = 'turtleboard:classroom-round';

export function keepLarge(large: number | undefined): void {
  writeNote(LARGE_KEY, String(large ?? 'any'));
}

export function recallLarge(): number | undefined {
  return [0, 1, 2, 3, 4].find((large) => String(large) === readNote(LARGE_KEY));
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
  const noted: NotedRound | null = JSON.parse(readNote(ROUND_KEY, 'sessionStorage') || 'null');
  const isSame = String(noted?.round.puzzle.tiles) === String(tiles) && noted?.round.puzzle.target === target;
  return isSame && noted.isOver === isOver ? noted : undefined;
}
