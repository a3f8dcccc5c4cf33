import { type Fraction, formatFraction, fraction, isWhole } from '../numbers/fraction.ts';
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

function stackOf({ numerator, denominator }: Fraction, size: number) {
  const [top, bottom] = [formatFraction(fraction(numerator < 0n ? -numerator : numerator)), String(denominator)];
  const bar = Math.max(widthOf(top, size * STACKED), widthOf(bottom, size * STACKED)) + size / 5;
  return { top, bottom, bar, minus: numerator < 0n ? widthOf('−', size) + size / 8 : 0 };
}

export function numeralSize(value: Fraction, size: number): Size {
  if (isWhole(value)) return { width: widthOf(formatFraction(value), size), height: size };
  const { bar, minus } = stackOf(value, size);
  return { width: minus + bar, height: size * 1.85 };
}

/** A value centered on the turtle. A fraction is stacked, with its minus sign level with the bar. */
export function numeral(t: Turtle, value: Fraction, size: number): void {
  if (isWhole(value)) {
    words(t, formatFraction(value), size);
    return;
  }
  const { top, bottom, bar, minus } = stackOf(value, size);
  const x = minus / 2;
  if (minus) t.teleport(-bar / 2 - size / 16, 0).use(sign, '−', size);
  t.teleport(x, size * 0.47).use(words, top, size * STACKED);
  t.teleport(x, -size * 0.47).use(words, bottom, size * STACKED);
  t.penSize(size / 13)
    .teleport(x - bar / 2, 0)
    .forward(bar);
}
