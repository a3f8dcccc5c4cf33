import { settler } from '../../drawing/palette.ts';
import { type Clip, type Mark, ringOf } from './marks.ts';
import { SIDE, Stencil, WORDS } from './stencil.ts';

/** What is seen at each point of a grid over the square, row by row from the bottom left. */
export interface Samples {
  /** The topmost shape, or 0. */
  shapes: Int32Array;
  /** How much paint covers it, from 0 to 1. */
  cover: Float32Array;
  /** Red, green and blue, each already multiplied by its share of the cover. */
  colors: Float32Array;
}

const OPAQUE = 0.99;

/** Works from the top down, so that a point which is covered costs nothing more. */
export function sample(marks: readonly Mark[]): Samples {
  const count = SIDE * SIDE;
  const samples = {
    shapes: new Int32Array(count),
    cover: new Float32Array(count),
    colors: new Float32Array(3 * count),
  };
  const open = new Int32Array(SIDE * WORDS).fill(-1);
  const stencil = new Stencil();
  const settle = settler();
  const windows = new Map<Clip, Int32Array>();
  for (let i = marks.length - 1; i >= 0; i--) {
    const { color, opacity, parts, matrix, radius, clip, shape } = marks[i];
    const hex = settle(color);
    const alpha = opacity * (hex.length > 7 ? Number.parseInt(hex.slice(7), 16) / 255 : 1);
    if (alpha < 1 - OPAQUE) continue;
    stencil.clear();
    if (radius === undefined) stencil.fill(parts, matrix);
    else stencil.line(parts, matrix, radius);
    for (let each = clip; each; each = each.outer) {
      const window = windowOf(each, windows);
      for (let word = stencil.first * WORDS; word < (stencil.last + 1) * WORDS; word++)
        stencil.bits[word] &= window[word];
    }
    paint(samples, open, stencil, shape, Number.parseInt(hex.slice(1, 7), 16), alpha);
  }
  return samples;
}

/** Marks that share a clip come one after another, so only the latest few are kept. */
function windowOf(clip: Clip, kept: Map<Clip, Int32Array>): Int32Array {
  const known = kept.get(clip);
  if (known) return known;
  if (kept.size > 256) kept.clear();
  const stencil = new Stencil();
  stencil.fill([ringOf(clip.box)], clip.matrix);
  kept.set(clip, stencil.bits);
  return stencil.bits;
}

function paint(samples: Samples, open: Int32Array, stencil: Stencil, shape: number, rgb: number, alpha: number): void {
  const { shapes, cover, colors } = samples;
  for (let row = stencil.first; row <= stencil.last; row++) {
    for (let word = 0; word < WORDS; word++) {
      const place = row * WORDS + word;
      for (let bits = stencil.bits[place] & open[place]; bits !== 0; bits &= bits - 1) {
        const lowest = bits & -bits;
        const at = row * SIDE + word * 32 + 31 - Math.clz32(lowest);
        const share = alpha * (1 - cover[at]);
        shapes[at] ||= shape;
        colors[3 * at] += share * (rgb >> 16);
        colors[3 * at + 1] += share * ((rgb >> 8) & 255);
        colors[3 * at + 2] += share * (rgb & 255);
        cover[at] += share;
        if (cover[at] > OPAQUE) open[place] ^= lowest;
      }
    }
  }
}
