// Holds what was read from a solution's boards against what its moves should give.
import { gameToShow } from '../picture/draw-game.ts';
import { type Cell, COLUMNS, landings, type Move, resolveGame, type TokenType } from '../rules.ts';
import type { Content, Reading } from './read-board.ts';

/** `cell` is such as "a2". `move` is the one that should have filled it, counted from 1. */
export interface Mismatch {
  cell: string;
  expected: Content;
  found: Content | 'other';
  move?: number;
  /** Such as "too far left", if its token lies off the cell. */
  way?: string;
}

export interface Board {
  moves: readonly Move[];
  readings: Reading[];
}

/** The cells that are not right, in the order of their moves. One that cannot be read for sure is `other`. */
export function mismatchesOf({ moves, readings }: Board, stopAtWin: boolean): Mismatch[] {
  const game = resolveGame(moves);
  const landed = landings(game);
  const shown = gameToShow(moves, stopAtWin).moves.length;
  const turnOf = ({ column, row }: Cell): number =>
    landed.findIndex((each) => each.column === column && each.row === row) + 1 || landed.length + 1;
  return readings
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .flatMap((reading): Mismatch | [] => {
      const { column, row, found, isClear } = reading;
      const turn = turnOf(reading);
      const token: TokenType | undefined = landed[turn - 1]?.token;
      const move = turn <= shown ? turn : undefined;
      const due = { cell: COLUMNS[column] + (row + 1), expected: move ? token : ('empty' as const), move };
      // The sign of the winner is free: it may be painted over tokens, or be one more copy of the winning one.
      const mayBeSign = () => game.winner && (move ? reading.beganAs(token) : found === game.winner && found !== token);
      if (found !== due.expected && found !== 'other' && isClear && !mayBeSign()) return { ...due, found };
      const way = move ? reading.wayOff(token) : undefined;
      return found === due.expected && !way ? [] : { ...due, found: 'other', way };
    });
}

export const isWrong = ({ found, way }: Mismatch): boolean => found !== 'other' || way !== undefined;

/** A solution that has stopped at one win means to, and is held to that in every game. */
export function stopsAtWin(boards: Board[]): boolean {
  return boards.some((board) => {
    const [stopping, playingOn] = [true, false].map((stops) => mismatchesOf(board, stops));
    return (
      (stopping.filter(isWrong).length - playingOn.filter(isWrong).length || stopping.length - playingOn.length) < 0
    );
  });
}

/** Such as "a2 holds token 2, where move 5 put token 1." */
export function mismatchInWords({ cell, expected, found, move, way }: Mismatch, moves: readonly Move[]): string {
  const holds = found === 'empty' ? 'is empty' : `holds token ${found}`;
  if (way) return `Token ${expected} reaches ${way} at ${cell}.`;
  if (found === 'other') return `${cell} cannot be read. Something covers it, or it holds none of the four tokens.`;
  if (move) return `${cell} ${holds}, where move ${move} put token ${expected}.`;
  const game = resolveGame(moves);
  const isLate = landings(game).some(({ column, row }) => COLUMNS[column] + (row + 1) === cell);
  return `${cell} ${holds}, ${isLate ? `but the game was won at move ${game.winningMove}` : 'where no move put one'}.`;
}
