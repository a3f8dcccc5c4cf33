import type { Color } from '../drawing/color.ts';
import { formatValue, isStacked, type Value } from '../numbers/arithmetic/part.ts';
import { type Fraction, fraction } from '../numbers/fraction.ts';
import { label } from '../turtle/label.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { measureText } from '../turtle/writing.ts';

export interface Size {
  width: number;
  height: number;
}

/** The size of a stacked fraction's digits, as a share of a whole number's. */
const STACKED = 0.8;

/** Everything is bold, which reads from afar and stores each letter once. */
export function words(t: Turtle, text: string | number, size: number): void {
  label(t, text, { size, bold: true });
}

/** The font centers its signs on its small letters. This lifts one level with the digits and a fraction's bar. */
export function sign(t: Turtle, text: string, size: number): void {
  t.teleport(0, size * 0.06).use(words, text, size);
}

export function widthOf(text: string | number, size: number): number {
  return measureText(text, { size, bold: true }).width;
}

/** `lead` is the room for what stands before the stack: a minus sign, or a mixed number's whole part. */
function stackOf(value: Value, size: number) {
  const [, before, top, bottom] = /^(.*?) ?(\d+)\/(\d+)$/.exec(formatValue(value)) as string[];
  const bar = Math.max(widthOf(top, size * STACKED), widthOf(bottom, size * STACKED)) + size / 5;
  return { before, top, bottom, bar, lead: before ? widthOf(before, size) + size / 8 : 0 };
}

export function numeralSize(value: Value, size: number): Size {
  if (!isStacked(value)) return { width: widthOf(formatValue(value), size), height: size };
  const { bar, lead } = stackOf(value, size);
  return { width: lead + bar, height: size * 1.85 };
}

/** A value centered on the turtle. A fraction is stacked, with its minus sign level with the bar. */
export function numeral(t: Turtle, value: Value, size: number): void {
  if (value.isWrong) t.use(wrongFrame, value, size).penColor(WRONG);
  if (!isStacked(value)) {
    words(t, formatValue(value), size);
    return;
  }
  const { before, top, bottom, bar, lead } = stackOf(value, size);
  const x = lead / 2;
  if (before) t.teleport(-bar / 2 - size / 16, 0).use(before === '−' ? sign : words, before, size);
  t.teleport(x, size * 0.47).use(words, top, size * STACKED);
  t.teleport(x, -size * 0.47).use(words, bottom, size * STACKED);
  t.penSize(size / 13)
    .teleport(x - bar / 2, 0)
    .forward(bar);
}

export const NUMERAL = 36;
export const TILE_HEIGHT = 58;
const TILE_GAP = 8;
export const LINE = 3;

/** A filled box with round corners, centered on the turtle. */
export function filledBox(t: Turtle, { width, height }: Size, color: Color, radius = 10): void {
  t.penUp()
    .fillColor(color)
    .fill(() => t.rectangle(width, height, radius));
}

/** Its outer edge is the size given. */
export function outline(t: Turtle, { width, height }: Size, color: Color, radius = 10): void {
  t.penColor(color)
    .penSize(LINE)
    .rectangle(width - LINE, height - LINE, radius - LINE / 2);
}

/** The tiles of a puzzle are all as wide as its widest. */
export function tileSize(tiles: readonly number[]): Size {
  return { width: Math.max(TILE_HEIGHT, Math.ceil(widthOf(Math.max(...tiles), NUMERAL)) + 18), height: TILE_HEIGHT };
}

export function rackWidth(count: number, { width }: Size): number {
  return count * (width + TILE_GAP) - TILE_GAP;
}

/** The middle of a rack's tile, from the rack's left end. */
export function rackX(index: number, { width }: Size): number {
  return index * (width + TILE_GAP) + width / 2;
}

export function tile(t: Turtle, value: number | Value, size: Size): void {
  t.use(filledBox, size, 'ink').penColor('paper');
  t.use(numeral, typeof value === 'number' ? fraction(value) : value, NUMERAL);
}

export function resultSize(value: Value, size = NUMERAL): Size {
  const { width, height } = numeralSize(value, size);
  return { width: Math.max(TILE_HEIGHT, Math.ceil(width) + 26), height: Math.ceil(height) + TILE_HEIGHT - size };
}

/** A palette has no role for a mistake. This red can be read on light paper and on dark. */
const WRONG = '#e5484d';
export const BADGE = 24;
/** How much more room a wrong number needs, for its frame and its badge. */
export const FRAME_ROOM = 24;

/** A cross on a disc, so that color is not all that marks a mistake. */
export function badge(t: Turtle): void {
  t.dot(BADGE, WRONG).penColor('paper').penSize(LINE);
  t.teleport(-4.5, -4.5).goto(4.5, 4.5).teleport(-4.5, 4.5).goto(4.5, -4.5);
}

function wrongFrame(t: Turtle, value: Value, size: number): void {
  const { width, height } = resultSize(value, size);
  t.use(outline, { width, height }, WRONG);
  t.teleport(width / 2 - LINE, height / 2 - LINE).use(badge);
}

/** What a step makes: solid while that step is the current one, and outlined afterwards. A wrong number has its own frame. */
export function result(t: Turtle, value: Value, isCurrent: boolean): void {
  if (!value.isWrong) t.use(isCurrent ? filledBox : outline, resultSize(value), isCurrent ? 'accent' : 'ink');
  t.penColor(isCurrent ? 'paper' : 'ink').use(numeral, value, NUMERAL);
}

export function targetWidth(target: number): number {
  return Math.max(96, Math.ceil(widthOf(target, NUMERAL)) + 30);
}

/** How far the word above the target reaches above its middle. */
export const TARGET_TOP = TILE_HEIGHT / 2 + 22;

export function targetPlate(t: Turtle, target: number): void {
  t.use(outline, { width: targetWidth(target), height: TILE_HEIGHT }, 'muted', 4);
  t.penColor('ink').use(words, target, NUMERAL);
  t.penColor('muted')
    .teleport(0, TILE_HEIGHT / 2 + 13)
    .use(words, 'TARGET', 18);
}

const AWAY = 28;

export function verdictSize(distance?: Fraction): Size {
  if (!distance) return { width: 0, height: 0 };
  if (distance.numerator === 0n) return { width: 40, height: 34 };
  const { width, height } = numeralSize(distance, AWAY);
  return { width: width + widthOf(' away', AWAY), height };
}

/** A tick for an exact answer, and "3 away" for any other. */
export function verdict(t: Turtle, distance?: Fraction): void {
  if (!distance) return;
  if (distance.numerator === 0n) {
    t.penColor('accent').penSize(7).teleport(-16, -1).goto(-5, -13).goto(16, 13);
    return;
  }
  const half = verdictSize(distance).width / 2;
  t.penColor('ink');
  t.teleport(numeralSize(distance, AWAY).width / 2 - half, 0).use(numeral, distance, AWAY);
  t.teleport(half - widthOf('away', AWAY) / 2, 0).use(words, 'away', AWAY);
}
