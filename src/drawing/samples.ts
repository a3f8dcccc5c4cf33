// What a still picture shows at each point of a grid, worked out with no canvas.
import { markBounds } from './bounds.ts';
import { type Box, isEmpty, overlap } from './box.ts';
import { apply, invert, multiply } from './matrix.ts';
import { isGradient } from './paint.ts';
import { colorResolver, colorSampler, type RGBA } from './palette.ts';
import { type ClipChain, type FlatMark, linesOf } from './parts.ts';
import { flatten } from './path.ts';
import { type Grid, gridOver, Stencil } from './stencil.ts';

/** What is seen at each point of a grid, row by row from the bottom left. */
export interface Samples extends Grid {
  /** The topmost mark, counted from 1, or 0. */
  topmost: Int32Array;
  /** How much paint covers it, from 0 to 1. */
  cover: Float32Array;
  /** Red, green and blue, each already multiplied by its share of the cover. */
  colors: Float32Array;
}

const OPAQUE = 0.99;

/** Takes `fineness` samples to a step. It works from the top down, so a point that is covered costs nothing more. */
export function sample(marks: readonly FlatMark[], box: Box, fineness = 1): Samples {
  const grid = gridOver(box, fineness);
  const count = grid.columns * grid.rows;
  const samples = {
    ...grid,
    topmost: new Int32Array(count),
    cover: new Float32Array(count),
    colors: new Float32Array(3 * count),
  };
  const stencil = new Stencil(grid);
  const open = new Int32Array(stencil.bits.length).fill(-1);
  const resolveColor = colorResolver();
  const windows = new Map<ClipChain, Int32Array>();
  for (let i = marks.length - 1; i >= 0; i--) {
    if (isEmpty(overlap(markBounds(marks[i]), box))) continue;
    const { mark, opacity, matrix, window } = marks[i];
    const fromGrid = invert(multiply(grid.toGrid, matrix));
    if (!fromGrid) continue;
    stencil.clear();
    if (mark.width === undefined) stencil.fill(linesOf(mark), matrix);
    else stencil.line(linesOf(mark), matrix, mark.width / 2);
    for (let each = window; each; each = each.outer) {
      const shown = shownBy(each, grid, windows);
      for (let word = stencil.first * stencil.words; word < (stencil.last + 1) * stencil.words; word++)
        stencil.bits[word] &= shown[word];
    }
    const colorAt = colorSampler(mark.paint, resolveColor);
    const levelsAt = (column: number, row: number) => colorAt(apply(fromGrid, column, row));
    paint(samples, open, stencil, i + 1, opacity, isGradient(mark.paint) ? levelsAt : colorAt([0, 0]));
  }
  return samples;
}

/** Levels that are already multiplied by their cover, laid over a color. Both colors are 0xrrggbb. */
export function laidOver(under: number, red: number, green: number, blue: number, cover: number): number {
  const bare = 1 - cover;
  return (
    ((red + bare * (under >> 16) + 0.5) << 16) |
    ((green + bare * ((under >> 8) & 255) + 0.5) << 8) |
    (blue + bare * (under & 255) + 0.5)
  );
}

/** Marks that share a clip come one after another, so older ones are dropped now and then. */
function shownBy(window: ClipChain, grid: Grid, masks: Map<ClipChain, Int32Array>): Int32Array {
  const known = masks.get(window);
  if (known) return known;
  if (masks.size > 256) masks.clear();
  const stencil = new Stencil(grid);
  let inside = stencil.bits.slice();
  for (const path of window.paths) {
    stencil.clear();
    stencil.fill(flatten(path), window.matrix);
    inside = inside.map((bits, word) => bits | stencil.bits[word]);
  }
  const shown = window.hides ? inside.map((bits) => ~bits) : inside;
  masks.set(window, shown);
  return shown;
}

function paint(
  { columns, topmost, cover, colors }: Samples,
  open: Int32Array,
  stencil: Stencil,
  mark: number,
  opacity: number,
  color: RGBA | ((column: number, row: number) => RGBA),
): void {
  for (let row = stencil.first; row <= stencil.last; row++) {
    for (let word = 0; word < stencil.words; word++) {
      const place = row * stencil.words + word;
      for (let bits = stencil.bits[place] & open[place]; bits !== 0; bits &= bits - 1) {
        const lowest = bits & -bits;
        const column = word * 32 + 31 - Math.clz32(lowest);
        const at = row * columns + column;
        const levels = typeof color === 'function' ? color(column, row) : color;
        const alpha = opacity * levels[3];
        if (alpha < 1 - OPAQUE) continue;
        const share = alpha * (1 - cover[at]);
        topmost[at] ||= mark;
        colors[3 * at] += share * levels[0];
        colors[3 * at + 1] += share * levels[1];
        colors[3 * at + 2] += share * levels[2];
        cover[at] += share;
        if (cover[at] > OPAQUE) open[place] ^= lowest;
      }
    }
  }
}
