import type { Drawing } from '../../drawing/scene.ts';
import { describe, TurtleboardError } from '../../error.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { type Cell, COLUMNS, type Column, ROWS } from '../rules.ts';
import { BOARD, SQUARE } from '../theme.ts';

export function centerOf({ column, row }: Cell): { x: number; y: number } {
  return { x: (column + 0.5) * SQUARE - BOARD.width / 2, y: (row + 0.5) * SQUARE - BOARD.height / 2 };
}

/** The column under a point of the picture, counted from 0, if there is one. */
export function columnAt(x: number): number | undefined {
  const column = Math.floor((x + BOARD.width / 2) / SQUARE);
  return column >= 0 && column < COLUMNS.length ? column : undefined;
}

/**
 * The cell at a point of a game's picture, or undefined if that is off the board. Rows count from 1 at the bottom.
 *
 * @example
 * player.on('click', (point) => console.log(cellAt(point))); // { column: 'c', row: 2 }
 */
export function cellAt(point: readonly number[]): { column: Column; row: number } | undefined {
  if (!Array.isArray(point) || point.length !== 2 || !point.every(Number.isFinite)) {
    const got = Array.isArray(point) && point.length === 2 ? point.map(describe).join(' and ') : describe(point);
    throw new TurtleboardError('bad-argument', `cellAt() needs its point as [x, y], two numbers, but got ${got}.`);
  }
  const [x, y] = point;
  const [column, row] = [columnAt(x), Math.floor((y + BOARD.height / 2) / SQUARE) + 1];
  return column !== undefined && row >= 1 && row <= ROWS ? { column: COLUMNS[column], row } : undefined;
}

/** What lies behind the tokens. */
export function emptyCells(t: Turtle, backdrop?: Drawing): void {
  const tint = t.group(() =>
    t
      .penUp()
      .fillColor('accent')
      .fill(() => t.rectangle(BOARD.width, BOARD.height)),
  );
  t.animate(tint, { opacity: 0.16 }, { seconds: 0 });
  if (backdrop) t.place(backdrop);
}

/** What lies in front of them, so that they fall inside the board. */
export function gridLines(t: Turtle): void {
  const [right, top] = [BOARD.width / 2, BOARD.height / 2];
  t.penColor('paper').penSize(2);
  for (let x = SQUARE - right; x < right; x += SQUARE) t.teleport(x, -top).setY(top);
  for (let y = SQUARE - top; y < top; y += SQUARE) t.teleport(-right, y).setX(right);
  t.penColor('ink')
    .penSize(4)
    .teleport(0, 0)
    .rectangle(BOARD.width + 4, BOARD.height + 4, 3);
}

export function gridLabels(t: Turtle, size: number): void {
  const style = { size, bold: true };
  t.penColor('muted');
  for (const [column, letter] of COLUMNS.entries()) {
    t.teleport(centerOf({ column, row: 0 }).x, -BOARD.height / 2 - 23).use(label, letter, style);
  }
  for (let row = 0; row < ROWS; row++) {
    t.teleport(-BOARD.width / 2 - 23, centerOf({ column: 0, row }).y).use(label, row + 1, style);
  }
}
