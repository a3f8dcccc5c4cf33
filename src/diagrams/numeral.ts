import { formatValue, isStacked, type Value } from '../numbers/arithmetic/part.ts';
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
