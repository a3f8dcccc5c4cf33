import type { Puzzle } from '../../numbers/puzzle.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { measureText } from '../../turtle/writing.ts';

interface Card {
  number: number;
  puzzle: Puzzle;
  width: number;
  height: number;
  lines: boolean;
  answer?: string;
}

const [PADDING, TILE_GAP, TILE_HEIGHT] = [11, 5, 30];
const ANSWER_HEIGHT = 14;
/** Six tiles take five steps at most. */
const WORKING_LINES = 5;

/** A puzzle in its frame, whose top left corner is the origin. */
export function card(t: Turtle, { number, puzzle, width, height, lines, answer }: Card): void {
  const inner = width - 2 * PADDING;
  const spare = lines ? 0 : (height - 84 - (answer ? ANSWER_HEIGHT / 2 : 0)) / 3;
  const [headingY, tilesY] = [-20 - spare, -(answer ? 52 : 55) - 2 * spare];
  t.penSize(0.8).teleport(width / 2, -height / 2);
  t.rectangle(width, height, 8);
  t.teleport(PADDING, headingY).use(label, `${number}.`, { size: 12, bold: true, align: 'left' });
  t.local({ x: width / 2, y: headingY }, () => target(t, puzzle.target));
  t.local({ x: PADDING, y: tilesY }, () => tiles(t, puzzle.tiles, inner));
  if (answer) t.teleport(width / 2, 13 - height).use(label, `Answer: ${answer}`, { size: 9.5, width: inner });
  if (!lines) return;
  const top = tilesY - TILE_HEIGHT / 2;
  const spacing = (height + top - PADDING - (answer ? ANSWER_HEIGHT : 3)) / WORKING_LINES;
  t.penSize(0.3);
  for (let line = 1; line <= WORKING_LINES; line++) t.teleport(PADDING, top - line * spacing).forward(inner);
}

function target(t: Turtle, value: number): void {
  const [word, numeral] = [{ size: 11 }, { size: 20, bold: true }];
  const start = -(measureText('Make', word).width + 6 + measureText(value, numeral).width) / 2;
  t.teleport(start, -3).use(label, 'Make', { ...word, align: 'left' });
  t.teleport(-start, 0).use(label, value, { ...numeral, align: 'right' });
}

function tiles(t: Turtle, values: readonly number[], width: number): void {
  const spacing = (width + TILE_GAP) / values.length;
  const tileWidth = spacing - TILE_GAP;
  t.penSize(1.1);
  for (const [i, value] of values.entries()) {
    t.teleport(i * spacing + tileWidth / 2, 0).rectangle(tileWidth, TILE_HEIGHT, 4);
    t.use(label, value, { size: 15, bold: true });
  }
}
