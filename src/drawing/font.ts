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

function kerningOf(before: string, letter: string, bold: boolean): number {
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

/** In ems. With this baseline, capitals and digits sit in the middle of their line. */
export const LINE_HEIGHT = 1.2;
export const BASELINE = 0.25;

/** A line of text set in font units. Spaces take room, and are not among its letters. */
interface SetLine {
  text: string;
  letters: string[];
  offsets: number[];
  width: number;
}

/** Top line first. */
export function setText(text: string, bold: boolean): SetLine[] {
  return text
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .map((line) => setLine(line, bold));
}

function setLine(text: string, bold: boolean): SetLine {
  const line: SetLine = { text, letters: [], offsets: [], width: 0 };
  const plain = text.replace(/[\t\p{Zs}]/gu, ' ').replace(/[\p{Cc}\p{Cs}\u00ad\u200b\ufeff]/gu, '');
  let before = '';
  // Most text is all of the commonest letters, each of which stands alone.
  for (const letter of /^[ -~×÷−]*$/.test(plain) ? plain : withRunsJoined(lettersOf(plain))) {
    line.width += kerningOf(before, letter, bold);
    if (letter !== ' ') {
      line.letters.push(letter);
      line.offsets.push(line.width);
    }
    line.width += glyphOf(letter, bold)?.advance ?? roomFor(letter);
    before = letter;
  }
  return line;
}

const RIGHT_TO_LEFT = /^[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe]/;

/** Chinese, Japanese, Korean and emoji. Each fills an em, and joins nothing. */
const SQUARE = /^[\u2e80-\ua4cf\uac00-\ufaff\uff00-\u{10ffff}]/u;

/**
 * Letters that the font lacks may join, or run from right to left, which only the system's fonts can do, and only if
 * they are given a whole run. A right-to-left run takes in the spaces and signs between its words.
 */
function withRunsJoined(letters: string[]): string[] {
  const isLetter = (letter: string): boolean => /^\p{L}/u.test(letter);
  const joins = (letter: string): boolean => isLetter(letter) && !SQUARE.test(letter) && !glyphOf(letter, false);
  if (letters.length > 1 && RIGHT_TO_LEFT.test(letters.find(isLetter) ?? '')) {
    // Signs and other scripts in such a line go the wrong way, unless it is marked as right-to-left.
    const line = letters.join('');
    return [letters.every((letter) => letter === ' ' || RIGHT_TO_LEFT.test(letter)) ? line : `\u202b${line}\u202c`];
  }
  const pieces: string[] = [];
  for (let start = 0, end = 1; start < letters.length; start = end++) {
    for (let i = end; i < letters.length && joins(letters[start]); i++) {
      if (joins(letters[i]) || letters[i] === '\u200c') end = i + 1;
      else if (isLetter(letters[i]) || !RIGHT_TO_LEFT.test(letters[start])) break;
    }
    pieces.push(letters.slice(start, end).join(''));
  }
  return pieces;
}

/** The font units that are kept for what has no outline: an em for one letter, and a fair guess for a run. */
export function roomFor(piece: string): number {
  const letters = lettersOf(piece);
  if (letters.length < 2) return EM;
  const emsFor = (letter: string): number => {
    if (/^\p{Cf}/u.test(letter)) return 0;
    if (/^[ \p{P}]/u.test(letter)) return 0.3;
    return SQUARE.test(letter) ? 1 : /^\p{Lu}/u.test(letter) ? 0.7 : /^\p{sc=Arabic}/u.test(letter) ? 0.45 : 0.57;
  };
  return Math.round(EM * letters.reduce((ems, letter) => ems + emsFor(letter), 0));
}

/** What a reader counts as letters: an emoji with its modifiers is one. */
export function lettersOf(text: string): string[] {
  return text.match(/\p{RI}\p{RI}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.?)*/gsu) ?? [];
}
