import { type Fork, isFork, isStacked, type Part, signOf, type Value } from '../numbers/arithmetic/part.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { type Box, boxAround, join } from './figure.ts';
import { numeral, numeralSize, sign, widthOf, words } from './pieces.ts';

/** A number, a sign or a bracket, by its middle, and the part that it belongs to. */
export interface Glyph {
  x: number;
  y: number;
  width: number;
  size: number;
  ink: Value | string;
  part: Part;
}

/** Glyphs along y = 0, from x = 0. */
export interface Line {
  glyphs: Glyph[];
  width: number;
}

/** The size of a power, as a share of its base's. Powers of powers stop shrinking at half the line's size. */
const RAISED = 0.68;

/** Sets an expression as a book would: fractions stacked, and powers raised. `isHeld` adds brackets, and `frameRoom` goes on each side of a wrong number. */
export function typeset(root: Part, fullSize: number, isHeld = (_: Fork) => false, frameRoom = 0): Line {
  const set = (part: Part, size: number, isPower = false): Line => {
    const glyph = (ink: Glyph['ink'], width: number, own = size): Line => ({
      glyphs: [{ x: width / 2, y: 0, width, size: own, ink, part }],
      width,
    });
    const inside = (): Line => {
      const margins = part.value.isWrong ? 2 * frameRoom : 0;
      if (!isFork(part)) return glyph(part.value, numeralSize(part.value, size).width + margins);
      const [left, right] = part.sides;
      const first = set(left, size);
      if (!right) return row(glyph('−', widthOf('−', size) + size / 10), first);
      if (part.op !== '^') {
        const second = set(right, size);
        // A fraction's bar would seem to run on into the sign.
        return row(first, glyph(signOf(part.op), isTall(first) || isTall(second) ? size * 1.2 : size), second);
      }
      const power = set(right, Math.max(fullSize / 2, size * RAISED), true);
      const lift = boxOf(first).bottom * -0.7 + (isTall(power) ? size / 3 : 0);
      return row(first, moved(power, 0, lift));
    };
    const line = inside();
    if (!(isFork(part) ? part.isBracketed || isHeld(part) : part.isBracketed && !isPower)) return line;
    const height = isTall(line) ? size * 1.5 : size;
    const [open, close] = [...'()'].map((ink) => glyph(ink, widthOf('(', height) + 2, height));
    return row(open, line, close);
  };
  return set(root, fullSize);
}

const isTall = ({ glyphs }: Line) => glyphs.some(({ ink, y }) => y === 0 && typeof ink !== 'string' && isStacked(ink));

export function moved({ glyphs, width }: Line, x: number, y = 0): Line {
  return { glyphs: glyphs.map((glyph) => ({ ...glyph, x: glyph.x + x, y: glyph.y + y })), width };
}

export function row(...lines: Line[]): Line {
  return lines.reduce((left, right) => ({
    glyphs: [...left.glyphs, ...moved(right, left.width).glyphs],
    width: left.width + right.width,
  }));
}

/** The box around a line, or around one part of it. */
export function boxOf({ glyphs }: Line, part?: Part): Box {
  const partsOf = (whole: Part): Part[] => [whole, ...(isFork(whole) ? whole.sides.flatMap(partsOf) : [])];
  const parts = part && new Set(partsOf(part));
  const own = glyphs.filter((glyph) => parts?.has(glyph.part) ?? true);
  const heightOf = ({ ink, size }: Glyph) => (typeof ink === 'string' ? size : numeralSize(ink, size).height);
  return own.map((glyph) => boxAround(glyph.x, glyph.y, glyph.width, heightOf(glyph))).reduce(join);
}

export function writeGlyphs(t: Turtle, glyphs: Glyph[]): void {
  for (const { x, y, size, ink } of glyphs) {
    if (typeof ink !== 'string') t.teleport(x, y).use(numeral, ink, size);
    else if ('()'.includes(ink)) t.teleport(x, y + 3).use(words, ink, size);
    else t.teleport(x, y).use(sign, ink, size);
  }
}
