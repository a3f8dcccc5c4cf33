// The letters are the heaviest thing that a page which draws must load, so they are arithmetic-coded: each bit costs
// less the better the numbers before it foretell it. `npm run letters` packs them by the same walk that unpacks them.
// Only + − × ÷ and square roots are used, as those give the same last bit on every computer.

const span = (from: number, to: number): string =>
  String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, i) => from + i));

/**
 * Latin-1 and Latin Extended-A but for obsolete letters, and the signs that prose and arithmetic need. The commonest
 * come first, as only those up to the last one that is written are unpacked.
 */
export const LETTERS = [
  ...new Set(
    ` ${span(48, 57)}+−×÷=().,:${span(97, 122)}${span(65, 90)}${span(32, 126)}${span(192, 382)}ȘșȚț¡£«°²³·»¿–—‘’“”•…€`,
  ),
].filter((letter) => !'ĲĳĸŉĿŀŊŋŦŧ'.includes(letter));

/** Gives the next bit, whose chance of being 1 is so many 65,536ths. The packer is told what it is. */
export type Coder = (chance: number, isOne: boolean) => boolean;

/** A step (off the curve or not, dx, dy) to each of a contour's TrueType points. */
export type Contour = number[];

export interface PackedGlyph {
  advance: number;
  /** An index and an origin for each contour, as accented letters share them. */
  parts: number[];
}

/** Reads a number of one of 32 kinds, given up to four things that it tends to go with. */
type Reader = (field: number, first?: number, second?: number, third?: number, fourth?: number) => number;

/** Each bit's chance is mixed from how that bit has gone before, in each of its number's contexts. */
function readerOf(code: Coder, given?: number[]): Reader {
  const [leans, counts] = [new Float32Array(1 << 18), new Uint8Array(1 << 18)];
  const weights = new Float32Array(4096).fill(0.35);
  const [hashes, slots, says] = [new Int32Array(4), new Int32Array(4), new Float64Array(4)];
  let read = 0;

  function bit(place: number, mixer: number, actual: boolean): boolean {
    let sum = 0;
    for (let i = 0; i < 4; i++) {
      slots[i] = Math.imul(hashes[i] + place, 0x9e3779b1) >>> 14;
      const lean = leans[slots[i]];
      says[i] = lean / Math.sqrt(1.02 - lean * lean);
      sum += weights[4 * mixer + i] * says[i];
    }
    const lean = sum / Math.sqrt(1 + sum * sum);
    const truth = code(Math.floor(32_768 + 32_700 * lean), actual) ? 1 : -1;
    for (let i = 0; i < 4; i++) {
      const slot = slots[i];
      weights[4 * mixer + i] += 0.008 * (truth - lean) * says[i];
      leans[slot] += (truth - leans[slot]) / (counts[slot] + 1.6);
      if (counts[slot] < 60) counts[slot]++;
    }
    return truth > 0;
  }

  // A number is how many binary digits it has, then those after the first, then its sign.
  return (field, first = 0, second = 0, third = 0, fourth = 0) => {
    hashes[0] = first;
    hashes[1] = second;
    hashes[2] = third;
    hashes[3] = fourth;
    for (let i = 0; i < 4; i++) hashes[i] = Math.imul(hashes[i] * 128 + field * 4 + i, 0x2f0b4c47) >> 2;
    const value = given?.[read++] ?? 0;
    const magnitude = Math.abs(value);
    let length = 0;
    while (bit(-length, 32 * field + length, magnitude >> length > 0)) length++;
    let size = Math.min(length, 1);
    for (let i = length - 2; i >= 0; i--) {
      size = 2 * size + Number(bit(16 * size + length, 32 * field + 16 + Math.min(size, 8), (magnitude >> i) % 2 > 0));
    }
    return size > 0 && bit(-99, 32 * field + 31, value < 0) ? -size : size;
  };
}

/** A number's sign and about its size. */
const roughly = (value: number): number => Math.sign(value) * (32 - Math.clz32(Math.abs(value)));

/** With a `twin` of the same length, it is stored as its difference from that. */
function readContour(next: Reader, twin?: Contour): Contour {
  // Two points of zeros on each side let every step look at its neighbors.
  const zeros = [0, 0, 0, 0, 0, 0];
  const like = twin && next(0) ? [...zeros, ...twin, ...zeros] : undefined;
  const [deltas, sizes] = [[...zeros], [...zeros]];
  for (let i = 6, end = like ? like.length - 6 : 6 + 3 * next(1); i < end; i++) {
    const axis = sizes[i - 3] * 32 + sizes[i - 6];
    if (like) {
      const size = roughly(like[i]);
      const bend =
        Math.sign(like[i + 3]) * 81 + Math.sign(like[i - 3]) * 9 + Math.sign(like[i + 1]) * 3 + Math.sign(size);
      deltas[i] = next(2 + (i % 3), size * 32 + sizes[i - 1], like[i], axis * 32 + size, bend);
    } else {
      const point = (sizes[i - 1] * 32 + sizes[i - 2]) * 32 + sizes[i - 3];
      const turn =
        Math.sign(deltas[i - 3]) * 81 +
        Math.sign(deltas[i - 6]) * 27 +
        Math.sign(deltas[i - 1]) * 9 +
        Math.sign(deltas[i - 4]) * 3;
      deltas[i] = next(
        5 + (i % 3),
        point,
        axis,
        deltas[i - 1] * 2048 + Math.abs(deltas[i - 3]),
        turn + (i % 3 && deltas[i - (i % 3)]),
      );
    }
    sizes[i] = roughly(deltas[i]);
  }
  return deltas.map((step, i) => step + (like?.[i] ?? 0)).slice(6);
}

/** Reads as far as it is asked to: each letter's regular glyph and then its bold one, with the contours that are new. */
export function fontReader(
  code: Coder,
  given?: number[],
): { contours: Contour[]; glyphAt(index: number): PackedGlyph } {
  const next = readerOf(code, given);
  const contours: Contour[] = [];
  const glyphs: PackedGlyph[] = [];

  function readGlyph(): PackedGlyph {
    const twin = glyphs.length % 2 ? glyphs.at(-1) : undefined;
    const [regular, last, earlier] = [twin, glyphs.at(-2), glyphs.at(-4)].map((glyph) => glyph?.parts ?? []);
    const parts: number[] = [];
    for (let i = 0, length = 3 * next(8, regular.length); i < length; i += 3) {
      const isNew = next(9, regular[i], i, glyphs.length >> 6, Number(regular[i] > contours.length - 5));
      const index = isNew
        ? contours.push(readContour(next, contours[regular[i]])) - 1
        : next(10, regular[i], parts[i - 3], last[i], earlier[i]);
      parts.push(index);
      for (const axis of [1, 2]) {
        const shift = next(
          axis + (twin ? 12 : 10),
          index,
          index * 512 + parts[0],
          parts[0],
          index * 512 + parts[i + 1],
        );
        parts.push((regular[i + axis] ?? 0) + shift);
      }
    }
    return { parts, advance: (twin?.advance ?? 0) + next(twin ? 15 : 16, parts[0]) };
  }

  function glyphAt(index: number): PackedGlyph {
    while (glyphs.length <= index) glyphs.push(readGlyph());
    return glyphs[index];
  }

  return { contours, glyphAt };
}

/** The coder that reads bits back from base64. */
export function unpacker(packed: string): Coder {
  const bytes = atob(packed);
  let [at, range, code] = [0, 1, 0];
  return (chance) => {
    for (; range < 1 << 22; range *= 256) code = 256 * code + (bytes.charCodeAt(at++) || 0);
    const split = (range >> 16) * chance;
    const isOne = code < split;
    code -= isOne ? 0 : split;
    range = isOne ? split : range - split;
    return isOne;
  };
}
