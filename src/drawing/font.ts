import type { Point } from './matrix.ts';
import { BOLD, CONTOURS, LETTERS, REGULAR } from './nunito.generated.ts';
import { LINE, MOVE, type Path, QUADRATIC } from './path.ts';

/*
 * A face is packed small, since every page that writes must load it. A glyph is its advance, then an index and an
 * origin for each of its contours, which accented letters share. A contour is a step (2·dx + offCurve, dy) to each of
 * its TrueType points, after the index plus 1 of a contour whose steps these are added to, or 0.
 * Numbers are zigzagged, then written with as many base-27 digits as leave a last one under 64.
 */

/** Font units in an em. */
export const EM = 320;

interface Glyph {
  advance: number;
  outline: Path;
}

const glyphs = [new Map<string, Glyph>(), new Map<string, Glyph>()];

/** Undefined for a letter that the font lacks. */
export function glyphOf(letter: string, bold: boolean): Glyph | undefined {
  const unpacked = glyphs[Number(bold)];
  if (unpacked.has(letter)) return unpacked.get(letter);
  const index = letter.length === 1 ? LETTERS.indexOf(letter) : -1;
  if (index < 0) return undefined;
  const face = bold ? BOLD : REGULAR;

  const [advance, ...parts] = unpack(face.glyphs.split(' ')[index]);
  const outline: Path = [];
  for (let i = 0; i < parts.length; i += 3) outline.push(...contour(stepsOf(parts[i]), parts[i + 1], parts[i + 2]));
  unpacked.set(letter, { advance, outline });
  return unpacked.get(letter);
}

export function kerningOf(before: string, letter: string, bold: boolean): number {
  const pairs: Record<string, number> = (bold ? BOLD : REGULAR).kerning;
  return pairs[before + letter] ?? 0;
}

let contours: string[] | undefined;

function stepsOf(index: number): number[] {
  contours ??= CONTOURS.split(' ');
  const [base, ...steps] = unpack(contours[index]);
  return base === 0 ? steps : stepsOf(base - 1).map((step, i) => step + steps[i]);
}

function unpack(text: string): number[] {
  const numbers: number[] = [];
  let [value, place] = [0, 1];
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 35;
    value += digit * place;
    place *= 27;
    if (digit >= 64) continue;
    numbers.push(value % 2 ? -(value + 1) / 2 : value / 2);
    [value, place] = [0, 1];
  }
  return numbers;
}

function contour(steps: number[], x: number, y: number): Path {
  const points: { at: Point; offCurve: boolean }[] = [];
  for (let i = 0; i < steps.length; i += 2) {
    x += steps[i] >> 1;
    y += steps[i + 1];
    points.push({ at: [x, y], offCurve: (steps[i] & 1) === 1 });
  }
  const path: Path = [];
  for (const [i, { at, offCurve }] of points.entries()) {
    const next = points[(i + 1) % points.length];
    const midway = [(at[0] + next.at[0]) / 2, (at[1] + next.at[1]) / 2];
    if (offCurve) path.push(QUADRATIC, ...at, ...(next.offCurve ? midway : next.at));
    else if (!next.offCurve) path.push(LINE, ...next.at);
  }
  return [MOVE, ...path.slice(-2), ...path];
}
