import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { type Cell, COLUMNS, ROWS } from '../rules.ts';
import { SQUARE } from '../theme.ts';

export const BOARD_WIDTH = COLUMNS.length * SQUARE;
export const BOARD_HEIGHT = ROWS * SQUARE;

export function centerOf({ column, row }: Cell): { x: number; y: number } {
  return { x: (column + 0.5) * SQUARE - BOARD_WIDTH / 2, y: (row + 0.5) * SQUARE - BOARD_HEIGHT / 2 };
}

/** The column under a point of the picture, counted from 0, if there is one. */
export function columnAt(x: number): number | undefined {
  const column = Math.floor((x + BOARD_WIDTH / 2) / SQUARE);
  return column >= 0 && column < COLUMNS.length ? column : undefined;
}

/** What lies behind the tokens. */
export function emptyCells(t: Turtle): void {
  const tint = t.group(() =>
    t
      .penUp()
      .fillColor('accent')
      .fill(() => t.rectangle(BOARD_WIDTH, BOARD_HEIGHT)),
  );
  t.animate(tint, { opacity: 0.16 }, { seconds: 0 });
}

/** What lies in front of them, so that they fall inside the board. */
export function gridLines(t: Turtle): void {
  const [right, top] = [BOARD_WIDTH / 2, BOARD_HEIGHT / 2];
  t.penColor('paper').penSize(2);
  for (let x = SQUARE - right; x < right; x += SQUARE) t.teleport(x, -top).setY(top);
  for (let y = SQUARE - top; y < top; y += SQUARE) t.teleport(-right, y).setX(right);
  t.penColor('ink')
    .penSize(4)
    .teleport(0, 0)
    .rectangle(BOARD_WIDTH + 4, BOARD_HEIGHT + 4, 3);
}

export function gridLabels(t: Turtle): void {
  const style = { size: 22, bold: true };
  t.penColor('muted');
  for (const [column, letter] of COLUMNS.entries()) {
    t.teleport(centerOf({ column, row: 0 }).x, -BOARD_HEIGHT / 2 - 23).use(label, letter, style);
  }
  for (let row = 0; row < ROWS; row++) {
    t.teleport(-BOARD_WIDTH / 2 - 23, centerOf({ column: 0, row }).y).use(label, row + 1, style);
  }
}
