import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import pixelmatch from 'pixelmatch';
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { checkOptions, describe, TurtleboardError } from '../../error.ts';
import { counted } from '../../text/plural.ts';
import { mustBe, RENDER_KEYS, type RenderOptions } from '../options.ts';
import { toPNG } from './node-files.ts';

/**
 * How a snapshot is taken.
 *
 * @example
 * await matchSnapshot(drawing, 'flower.png', { scale: 2, palette: 'dark' });
 */
export interface SnapshotOptions extends RenderOptions {
  /** Makes the new picture the approved one. So does `TURTLEBOARD_APPROVE=1` in the environment. */
  approve?: boolean;
}

/**
 * Compares a drawing with its approved PNG, under any test runner. If that is missing or differs, it rejects with the
 * code `snapshot-differs`, and leaves NAME.new.png and NAME.diff.png beside it to be looked at.
 *
 * @example
 * test('the flower looks as it did', () => matchSnapshot(draw(flower), 'snapshots/flower.png'));
 */
export async function matchSnapshot(
  drawing: Drawing,
  file: string | URL,
  options: SnapshotOptions = {},
): Promise<void> {
  checkOptions('matchSnapshot', options, ['approve', ...RENDER_KEYS]);
  const { approve = process.env.TURTLEBOARD_APPROVE === '1', ...look } = options;
  if (typeof approve !== 'boolean') throw mustBe("matchSnapshot()'s approve", 'true or false', approve);
  const path = file instanceof URL ? fileURLToPath(file) : file;
  if (typeof path !== 'string' || !/\.png$/i.test(path)) {
    const message = `matchSnapshot() needs the name of a .png file, but got ${describe(file)}.`;
    throw new TurtleboardError('bad-argument', message);
  }
  const [fresh, marked] = ['new', 'diff'].map((kind) => `${path.slice(0, -4)}.${kind}.png`);
  const png = await toPNG(sceneOf(drawing, 'matchSnapshot'), look);
  const approved = await readFile(path).catch((error) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));
  const { fault, difference } = approved
    ? await compare(approved, png)
    : { fault: 'is missing', difference: undefined };

  await Promise.all([fresh, marked].map((left) => rm(left, { force: true })));
  if (!fault) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(approve ? path : fresh, png);
  if (approve) return;
  if (difference) await writeFile(marked, difference);
  const advice = `Look at ${fresh}${difference ? ` and ${marked}` : ''}. If it is right, run again with TURTLEBOARD_APPROVE=1.`;
  throw new TurtleboardError('snapshot-differs', `${path} ${fault}. ${advice}`);
}

async function compare(approved: Uint8Array, png: Uint8Array): Promise<{ fault?: string; difference?: Uint8Array }> {
  if (Buffer.compare(approved, png) === 0) return {};
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const [before, after] = await Promise.all([loadImage(approved).catch(() => undefined), loadImage(png)]);
  if (!before) return { fault: 'is not a picture' };
  const [width, height] = [Math.max(before.width, after.width), Math.max(before.height, after.height)];
  const [was, is, difference] = [before, after, undefined].map((image) => {
    const context = createCanvas(width, height).getContext('2d');
    if (image) context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, width, height);
  });
  const changed = countChangedPixels(was, is, difference.data);
  const isResized = before.width !== after.width || before.height !== after.height;
  if (changed === 0 && !isResized) return {};
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(difference, 0, 0);
  const fault = isResized
    ? `is ${before.width} × ${before.height}, and the drawing is now ${after.width} × ${after.height}`
    : `differs from the drawing: ${counted(changed, 'pixel')} changed`;
  return { fault, difference: await canvas.encode('png') };
}

/** Red, green, blue and alpha for each pixel, row by row. */
interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Blending rounds differently from one computer to another, by up to this many levels of 255. */
const ROUNDING = 4;

/** So does the shading of an edge, by up to this share of the contrast across it. */
const SHADING = 0.15;

/** A see-through picture is looked at on black and on white. */
const BACKDROPS = [0, 255];

const CHANNELS = [0, 1, 2, 3];
const RED = [255, 0, 0, 255];

/**
 * Counts the pixels that differ between two pictures of one size, and marks them in `marked`. Pixelmatch finds shapes
 * that have moved, but to forgive soft edges it must pass colors as far apart as red and orange red. So a pixel also
 * counts if it is no blend of the colors around that place in the other picture.
 */
export function countChangedPixels(a: Pixels, b: Pixels, marked?: Pixels['data']): number {
  const { width, height } = a;
  const marks = marked ?? new Uint8Array(a.data.length);
  let count = pixelmatch(a.data, b.data, marks, width, height, { threshold: 0.1, diffMask: !marked });
  for (let at = 0; at < a.data.length; at += 4) {
    let same = 0;
    while (same < 4 && a.data[at + same] === b.data[at + same]) same++;
    if (same === 4 || CHANNELS.every((channel) => marks[at + channel] === RED[channel])) continue;
    if (BACKDROPS.every((paper) => isBlendOf(a, b, at, paper) && isBlendOf(b, a, at, paper))) continue;
    marks.set(RED, at);
    count++;
  }
  return count;
}

function isBlendOf(picture: Pixels, other: Pixels, at: number, paper: number): boolean {
  const { width, height } = other;
  const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
  let [outside, contrast] = [0, 0];
  for (let channel = 0; channel < 3; channel++) {
    const levelAt = ({ data }: Pixels, i: number): number => paper + ((data[i + channel] - paper) * data[i + 3]) / 255;
    let [low, high] = [255, 0];
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
        const level = levelAt(other, 4 * (row * width + column));
        [low, high] = [Math.min(low, level), Math.max(high, level)];
      }
    }
    const own = levelAt(picture, at);
    [outside, contrast] = [Math.max(outside, low - own, own - high), Math.max(contrast, high - low)];
  }
  return outside <= ROUNDING + SHADING * contrast;
}
