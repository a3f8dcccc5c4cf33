import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { type RecordedTheme, type RecordedToken, SQUARE } from '../theme.ts';

/** The middle of the margin on each side of the board, and the room there. */
export const MARGIN_X = 500;
export const MARGIN_WIDTH = 216;

const SCALE = 1.4;
export const PORTRAIT = SQUARE * SCALE;

/** 1 and 2 on the left, 3 and 4 on the right. */
export function legendPlace(index: number): { x: number; y: number } {
  return { x: index < 2 ? -MARGIN_X : MARGIN_X, y: index % 2 ? -130 : 120 };
}

export function legend(t: Turtle, theme: RecordedTheme): void {
  for (const [index, token] of theme.tokens.entries()) {
    t.local(legendPlace(index), () => portrait(t, token, index + 1, MARGIN_WIDTH));
  }
}

/** A framed token with its number and, below it, its name. */
export function portrait(t: Turtle, token: RecordedToken, number: number, width: number): void {
  const half = PORTRAIT / 2;
  t.local({ scale: SCALE }, () => t.place(token.drawing));
  t.penColor('ink')
    .penSize(3)
    .rectangle(PORTRAIT + 3, PORTRAIT + 3, 2);
  t.teleport(0, -half - 30).use(label, token.name, { size: 24, bold: true, width, height: 48 });
  t.teleport(-half, half).dot(34, 'paper').dot(28, 'ink');
  t.penColor('paper').use(label, number, { size: 18, bold: true });
}
