// Holds what was read from a solution's boards against what its moves should give.
import { gameToShow } from '../picture/draw-game.ts';
import { type Cell, COLUMNS, landings, type Move } from '../rules.ts';
import type { Content, Reading } from './read-board.ts';

/** `cell` is such as "a2". `move` is the one that should have filled it, counted from 1. */
export interface Mismatch {
  cell: string;
  expected: Content;
  found: Content | 'other';
  move?: number;
}

export interface Board {
  moves: readonly Move[];
  readings: Reading[];
}

/** The cells that are not right, in the order of their moves. One that cannot be read for sure is `other`. */
export function mismatchesOf({ moves, readings }: Board, stopAtWin: boolean): Mismatch[] {
  const landed = landings(gameToShow(moves, false));
  const shown = gameToShow(moves, stopAtWin).moves.length;
  const turnOf = ({ column, row }: Cell): number =>
    landed.findIndex((each) => each.column === column && each.row === row) + 1 || landed.length + 1;
  return readings
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .flatMap(({ found, isClear, ...cell }): Mismatch | [] => {
      const move = turnOf(cell) <= shown ? turnOf(cell) : undefined;
      const expected = move ? landed[move - 1].token : 'empty';
      if (found === expected) return [];
      return { cell: COLUMNS[cell.column] + (cell.row + 1), expected, found: isClear ? found : 'other', move };
    });
}

export const isWrong = ({ found }: Mismatch): boolean => found !== 'other';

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
export function mismatchInWords({ cell, expected, found, move }: Mismatch, moves: readonly Move[]): string {
  const holds = found === 'empty' ? 'is empty' : `holds token ${found}`;
  if (found === 'other') return `${cell} cannot be read. Something covers it, or it holds none of the four tokens.`;
  if (move) return `${cell} ${holds}, where move ${move} put token ${expected}.`;
  const game = gameToShow(moves, false);
  const isLate = landings(game).some(({ column, row }) => COLUMNS[column] + (row + 1) === cell);
  return `${cell} ${holds}, ${isLate ? `but the game was won at move ${game.winningMove}` : 'where no move put one'}.`;
}
