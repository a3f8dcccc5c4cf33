import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sceneOf } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import { checkOptions, describe, TurtleboardError } from '../error.ts';
import { counted } from '../text/plural.ts';
import { countChangedPixels } from './changed-pixels.ts';
import { toPNG } from './node-files.ts';
import { RENDER_KEYS, type RenderOptions } from './options.ts';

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
  if (typeof approve !== 'boolean') {
    throw new TurtleboardError(
      'bad-argument',
      `matchSnapshot()'s approve must be true or false, but got ${describe(approve)}.`,
    );
  }
  const path = file instanceof URL ? fileURLToPath(file) : file;
  if (typeof path !== 'string' || !/\.png$/i.test(path)) {
    throw new TurtleboardError(
      'bad-argument',
      `matchSnapshot() needs the name of a .png file, but got ${describe(file)}.`,
    );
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
  const apart = countChangedPixels(was, is, difference.data);
  const isResized = before.width !== after.width || before.height !== after.height;
  if (apart === 0 && !isResized) return {};
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(difference, 0, 0);
  const fault = isResized
    ? `is ${before.width} × ${before.height}, and the drawing is now ${after.width} × ${after.height}`
    : `differs from the drawing: ${counted(apart, 'pixel')} changed`;
  return { fault, difference: await canvas.encode('png') };
}
