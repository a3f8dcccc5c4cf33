import type { Palette } from '../drawing/palette.ts';
import type { Drawing } from '../drawing/scene.ts';
import { checkOptions, describe, TurtleboardError } from '../error.ts';

/**
 * How a drawing is turned into a picture.
 *
 * @example
 * await toPNG(drawing, { palette: 'dark', scale: 2 });
 */
export interface RenderOptions {
  /** Colors the roles ink, paper, accent and muted: 'light' unless given. */
  palette?: Palette;
  /** Pixels for each of the turtle's steps: 1 unless given. */
  scale?: number;
  /** Stops the work. The promise is rejected with the signal's reason. */
  signal?: AbortSignal;
  /** Told how much is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export const RENDER_KEYS = ['palette', 'scale', 'animated', 'loop', 'idPrefix', 'signal', 'onProgress'];

/** Every call takes every key, so that one set of options can serve several formats. */
export function checkRenderOptions(call: string, options: object): void {
  checkOptions(call, options, RENDER_KEYS);
  const { scale = 1, animated = true, loop = true } = options as Record<string, unknown>;
  if (typeof scale !== 'number' || !(scale > 0 && scale <= 1e9)) throw mustBe('The scale', 'a number above 0', scale);
  for (const [key, value] of Object.entries({ animated, loop })) {
    if (typeof value !== 'boolean') throw mustBe(`${call}()'s ${key}`, 'true or false', value);
  }
}

/** For the calls that give a promise, and so can be stopped and followed. */
export function checkFileOptions(call: string, options: RenderOptions): void {
  checkRenderOptions(call, options);
  const { signal, onProgress } = options;
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw mustBe(`${call}()'s signal`, 'an AbortSignal, such as controller.signal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw mustBe(`${call}()'s onProgress`, 'a function', onProgress);
  }
}

export function mustBe(what: string, kind: string, value: unknown): TurtleboardError {
  return new TurtleboardError('bad-argument', `${what} must be ${kind}, but got ${describe(value)}.`);
}

/** How long a looping animation stays on the finished picture. */
export const REST_SECONDS = 2;

export const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 64_000_000;

/** The most that a picture can be enlarged and still fit on a canvas. */
export function largestScale(width: number, height: number): number {
  return Math.min(LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
}

export function rasterSize(drawing: Drawing, scale = 1): [width: number, height: number] {
  const [width, height] = [drawing.width, drawing.height].map((side) => Math.max(1, Math.round(side * scale)));
  if (width <= LONGEST_SIDE && height <= LONGEST_SIDE && width * height <= MOST_PIXELS) return [width, height];
  const limit = 'the limit is 16,384 pixels a side and 64 million in all. Use a smaller scale, or SVG.';
  throw new TurtleboardError('too-large', `This picture would be ${width} × ${height} pixels, and ${limit}`);
}
