// The four tokens with their names: beside a game, or as a picture of their own.

import type { Drawing } from '../../drawing/scene.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Frame, Turtle } from '../../turtle/turtle.ts';
import { recordTheme } from '../record-theme.ts';
import { type RecordedTheme, type RecordedToken, SQUARE, type Theme } from '../theme.ts';

/** The middle of the margin on each side of the board, and the room there. */
export const MARGIN_X = 500;
export const MARGIN_WIDTH = 216;

/** A longer one would make all four too small to read. The description holds all of it. */
const LONGEST_NAME = 80;

const SCALE = 1.4;
export const PORTRAIT = SQUARE * SCALE;

/** 1 and 2 on the left, 3 and 4 on the right. */
export function legendPlace(index: number): { x: number; y: number } {
  return { x: index < 2 ? -MARGIN_X : MARGIN_X, y: index % 2 ? -130 : 120 };
}

/** The four tokens, with names of one size that are at most `width` wide. */
export function portraits(
  t: Turtle,
  { tokens }: RecordedTheme,
  width: number,
  placeOf: (index: number) => Frame,
): void {
  const room = { size: 24, bold: true, width, height: 48 };
  const names = tokens.map(({ name }) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name));
  const sizes: number[] = [];
  draw((scrap) => sizes.push(...names.map((name) => label(scrap, name, room))));
  // A name that only just fits might be shrunk again.
  const size = Math.floor(100 * Math.min(...sizes)) / 100;
  for (const [index, token] of tokens.entries()) {
    t.local(placeOf(index), () => {
      t.use(portrait, token, index + 1);
      t.penColor('ink')
        .teleport(0, -PORTRAIT / 2 - 30)
        .use(label, names[index], { ...room, size });
    });
  }
}

/** A framed token with its number. */
function portrait(t: Turtle, token: RecordedToken, number: number): void {
  const half = PORTRAIT / 2;
  t.local({ scale: SCALE }, () => t.place(token.drawing));
  t.penColor('ink')
    .penSize(3)
    .rectangle(PORTRAIT + 3, PORTRAIT + 3, 2);
  t.teleport(-half, half).dot(34, 'paper').dot(28, 'ink');
  t.penColor('paper').use(label, number, { size: 18, bold: true });
}

const SPACING = 185;

/**
 * A theme's title above its four tokens and their names.
 *
 * @example
 * toSVG(drawTheme(reef));
 */
export function drawTheme(theme: Theme): Drawing {
  const recorded = recordTheme(theme);
  const { title, tokens } = recorded;
  const description = `Four tokens: ${tokens.map(({ name }) => name).join(', ')}.`;
  return draw(
    (t) => {
      t.penColor('ink')
        .teleport(0, 110)
        .use(label, title, { size: 32, bold: true, width: 4 * SPACING });
      portraits(t, recorded, SPACING - 12, (index) => ({ x: (index - 1.5) * SPACING, y: -8 }));
    },
    { width: 4 * SPACING + 40, height: 290, background: 'paper', title, description },
  );
}
