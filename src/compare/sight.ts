// What a tile looks like: in its colors, as ink against no ink, or as the outlines between its colors.

import { type Box, EMPTY, include, isEmpty, widen } from '../drawing/box.ts';
import { getOrCompute } from '../drawing/get-or-compute.ts';
import type { Point } from '../drawing/matrix.ts';
import { isGradient, type Paint } from '../drawing/paint.ts';
import { colorResolver, colorSampler } from '../drawing/palette.ts';
import { laidOver, sample } from '../drawing/samples.ts';
import { marksOf, type Picture } from './picture.ts';
import { type Tile, tilesOf } from './tiles.ts';

export type Aspect = 'colors' | 'ink' | 'outlines';

/** A tile and its margin, row by row from the bottom left. */
export interface Sight {
  side: number;
  /** Each as 0xrrggbb. */
  colors: Int32Array;
  /** 0 where there is only background. Paint that lies higher has a greater number. */
  layers: Int32Array;
}

/** In levels out of 255. Navy passes for dark blue, but gold does not pass for yellow. */
const NEAREST_UNLIKE = 16;
const WHITE = 0xffffff;

/** Green counts most and red least, as they do to the eye. */
export function areAlike(one: number, other: number): boolean {
  if (one === other) return true;
  const red = (one >> 16) - (other >> 16);
  const green = ((one >> 8) & 255) - ((other >> 8) & 255);
  const blue = (one & 255) - (other & 255);
  return 2 * red * red + 4 * green * green + 3 * blue * blue < 9 * NEAREST_UNLIKE ** 2;
}

/** A background's color at any point, on white paper. */
export function backgroundSampler(background: Paint): (point: Point) => number {
  const levelsAt = colorSampler(background, colorResolver());
  return (point) => {
    const [red, green, blue, alpha] = levelsAt(point);
    return laidOver(WHITE, red * alpha, green * alpha, blue * alpha, alpha);
  };
}

/** Where the sample at a place in a sight lies. */
export function pointOf({ box, fineness, margin }: Tile, side: number, at: number): Point {
  const [column, row] = [at % side, Math.floor(at / side)];
  return [box.left + (column + 0.5 - margin) / fineness, box.bottom + (row + 0.5 - margin) / fineness];
}

/** Looks at one of the pictures in a tile. */
export function sightOf(tile: Tile, index: number, background: Paint, aspect: Aspect): Sight {
  const samples = sample(marksOf(tile.pieces[index]), widen(tile.box, tile.margin / tile.fineness), tile.fineness);
  const { columns: side, topmost: layers, cover, colors: levels } = samples;
  const backgroundAt = backgroundSampler(background);
  const colors = new Int32Array(layers.length).fill(backgroundAt([0, 0]));
  if (isGradient(background))
    for (let at = 0; at < colors.length; at++) colors[at] = backgroundAt(pointOf(tile, side, at));
  const isInk = aspect === 'ink';
  for (let at = 0; at < colors.length; at++) {
    if (layers[at] === 0) continue;
    const under = colors[at];
    colors[at] = laidOver(under, levels[3 * at], levels[3 * at + 1], levels[3 * at + 2], cover[at]);
    if (isInk) layers[at] = areAlike(colors[at], under) ? 0 : 1;
  }
  if (aspect === 'colors') return { side, colors, layers };
  if (aspect === 'outlines') {
    layers.fill(0);
    for (let at = 0; at < colors.length - side; at++) {
      const isEven = areAlike(colors[at], colors[at + 1]) && areAlike(colors[at], colors[at + side]);
      // A whole square of four, so that an outline at any angle is more than a sliver.
      if (!isEven) layers[at] = layers[at + 1] = layers[at + side] = layers[at + side + 1] = 1;
    }
  }
  for (let at = 0; at < colors.length; at++) colors[at] = layers[at] ? 0 : WHITE;
  return { side, colors, layers };
}

const measured = new WeakMap<Picture, Box>();

/** The box around the ink that can be seen. */
export function inkBounds(picture: Picture): Box {
  return getOrCompute(measured, picture, () => measureInk(picture));
}

/** Each side is sought from outside, so most tiles are never sampled. */
function measureInk(picture: Picture): Box {
  const ink = { ...EMPTY };
  for (const [edge, sign] of [
    ['left', 1],
    ['bottom', 1],
    ['right', -1],
    ['top', -1],
  ] as const) {
    const rank = (box: Box) => {
      const furthest = Math.max(sign * box[edge], sign * picture.bounds[edge]);
      return furthest < sign * ink[edge] - 0.6 ? sign * box[edge] : Infinity;
    };
    for (const tile of tilesOf([picture], rank)) {
      const { side, layers } = sightOf(tile, 0, picture.background, 'ink');
      const { margin } = tile;
      for (let row = margin; row < side - margin; row++) {
        const line = layers.subarray(row * side + margin, (row + 1) * side - margin);
        for (const column of [line.indexOf(1), line.lastIndexOf(1)])
          if (column >= 0) include(ink, ...pointOf(tile, side, row * side + margin + column));
      }
    }
    if (isEmpty(ink)) break;
  }
  // Each sample stands for the half pixel around it.
  return widen(ink, 0.25);
}
