// What a still picture shows at each point of a grid, worked out with no canvas.
import { getOrCompute } from '../../drawing/get-or-compute.ts';
import { apply, invert, multiply, type Point, placement } from '../../drawing/matrix.ts';
import { isGradient, isSamePaint } from '../../drawing/paint.ts';
import { colorResolver, colorSampler, type RGBA } from '../../drawing/palette.ts';
import { backgroundOf, type ClipChain, type FlatMark, flattenParts, type Mark, partsOf } from '../../drawing/parts.ts';
import { flatten, type Path } from '../../drawing/path.ts';
import type { Scene } from '../../drawing/scene.ts';
import { SIDE, Stencil, TO_GRID, WORDS } from './stencil.ts';

export interface ShapeMark extends FlatMark {
  /** Counted from 1. A fill shares its number with its outline, and so do the pieces of one long line. */
  shape: number;
}

/** All that a still picture paints, bottom to top. */
export function marksOf(scene: Scene): ShapeMark[] {
  const marks = flattenParts(backgroundOf(scene).concat(partsOf(scene.nodes, scene)), placement(-scene.x, -scene.y));
  let shape = 0;
  return marks.map((set, i) => {
    if (marks[i - 1]?.matrix !== set.matrix || !carriesOn(set.mark, marks[i - 1].mark)) shape++;
    return { ...set, shape };
  });
}

const letterLines = new WeakMap<Path, Point[][]>();

/** A mark in straight lines. They take many times the room of its path, so only a letter's are kept. */
export function linesOf({ path, matrix }: Mark): Point[][] {
  return matrix ? getOrCompute(letterLines, path, () => flatten(path)) : flatten(path);
}

function carriesOn({ node, path, paint, width }: Mark, before: Mark): boolean {
  if (node?.kind !== 'stroke') return false;
  const startsAt = (other: Path, i: number) => other[i] === path[1] && other[i + 1] === path[2];
  if (before.node?.kind === 'fill') return startsAt(before.path, 1);
  const isSamePen = before.node?.kind === 'stroke' && before.width === width && isSamePaint(before.paint, paint);
  return isSamePen && startsAt(before.path, before.path.length - 2);
}

/** What is seen at each point of the grid, row by row from the bottom left. */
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
export function sample(marks: readonly ShapeMark[]): Samples {
  const count = SIDE * SIDE;
  const samples = {
    shapes: new Int32Array(count),
    cover: new Float32Array(count),
    colors: new Float32Array(3 * count),
  };
  const open = new Int32Array(SIDE * WORDS).fill(-1);
  const stencil = new Stencil();
  const resolveColor = colorResolver();
  const windows = new Map<ClipChain, Int32Array>();
  for (let i = marks.length - 1; i >= 0; i--) {
    const { mark, opacity, matrix, window, shape } = marks[i];
    const fromGrid = invert(multiply(TO_GRID, matrix));
    if (!fromGrid) continue;
    stencil.clear();
    if (mark.width === undefined) stencil.fill(linesOf(mark), matrix);
    else stencil.line(linesOf(mark), matrix, mark.width / 2);
    for (let each = window; each; each = each.outer) {
      const shown = shownBy(each, windows);
      for (let word = stencil.first * WORDS; word < (stencil.last + 1) * WORDS; word++)
        stencil.bits[word] &= shown[word];
    }
    const colorAt = colorSampler(mark.paint, resolveColor);
    const flat = !isGradient(mark.paint) && colorAt([0, 0]);
    paint(
      samples,
      open,
      stencil,
      shape,
      opacity,
      (at) => flat || colorAt(apply(fromGrid, at % SIDE, Math.floor(at / SIDE))),
    );
  }
  return samples;
}

/** Marks that share a clip come one after another, so older ones are dropped now and then. */
function shownBy(window: ClipChain, masks: Map<ClipChain, Int32Array>): Int32Array {
  const known = masks.get(window);
  if (known) return known;
  if (masks.size > 256) masks.clear();
  let inside = new Int32Array(SIDE * WORDS);
  for (const path of window.paths) {
    const stencil = new Stencil();
    stencil.fill(flatten(path), window.matrix);
    inside = inside.map((bits, word) => bits | stencil.bits[word]);
  }
  const shown = window.hides ? inside.map((bits) => ~bits) : inside;
  masks.set(window, shown);
  return shown;
}

function paint(
  samples: Samples,
  open: Int32Array,
  stencil: Stencil,
  shape: number,
  opacity: number,
  levelsAt: (at: number) => RGBA,
): void {
  const { shapes, cover, colors } = samples;
  for (let row = stencil.first; row <= stencil.last; row++) {
    for (let word = 0; word < WORDS; word++) {
      const place = row * WORDS + word;
      for (let bits = stencil.bits[place] & open[place]; bits !== 0; bits &= bits - 1) {
        const lowest = bits & -bits;
        const at = row * SIDE + word * 32 + 31 - Math.clz32(lowest);
        const levels = levelsAt(at);
        const alpha = opacity * levels[3];
        if (alpha < 1 - OPAQUE) continue;
        const share = alpha * (1 - cover[at]);
        shapes[at] ||= shape;
        for (let channel = 0; channel < 3; channel++) colors[3 * at + channel] += share * levels[channel];
        cover[at] += share;
        if (cover[at] > OPAQUE) open[place] ^= lowest;
      }
    }
  }
}
