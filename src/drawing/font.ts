import { type Contour, fontReader, LETTERS, unpacker } from './font-packing.ts';
import type { Point } from './matrix.ts';
import { KERNING, PACKED } from './nunito.generated.ts';
import { LINE, MOVE, type Path, QUADRATIC } from './path.ts';

/** Font units in an em. */
export const EM = 320;

interface Glyph {
  advance: number;
  outline: Path;
}

const glyphs = [new Map<string, Glyph>(), new Map<string, Glyph>()];
let font: ReturnType<typeof fontReader> | undefined;

/** Undefined for a letter that the font lacks. */
export function glyphOf(letter: string, bold: boolean): Glyph | undefined {
  const unpacked = glyphs[Number(bold)];
  if (unpacked.has(letter)) return unpacked.get(letter);
  const index = LETTERS.indexOf(letter);
  if (index < 0) return undefined;
  font ??= fontReader(unpacker(PACKED));
  const { advance, parts } = font.glyphAt(2 * index + Number(bold));
  const outline: Path = [];
  for (let i = 0; i < parts.length; i += 3)
    outline.push(...contour(font.contours[parts[i]], parts[i + 1], parts[i + 2]));
  unpacked.set(letter, { advance, outline });
  return unpacked.get(letter);
}

export function kerningOf(before: string, letter: string, bold: boolean): number {
  const pairs: Record<string, number> = KERNING[Number(bold)];
  return pairs[before + letter] ?? 0;
}

function contour(steps: Contour, x: number, y: number): Path {
  const points: { at: Point; offCurve: boolean }[] = [];
  for (let i = 0; i < steps.length; i += 3) {
    x += steps[i + 1];
    y += steps[i + 2];
    points.push({ at: [x, y], offCurve: steps[i] === 1 });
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
