import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { nodeBackend, nodeBreath } from '../src/render/canvas/node-backend.ts';
import { rasterize } from '../src/render/canvas/raster.ts';

export const decode = (bytes) => PNG.sync.read(Buffer.from(bytes));

/** The pixels that `toPNG` would save. Packing and unpacking them takes far longer than painting does. */
export async function render(drawing, options = {}) {
  const context = rasterize(drawing, options, await nodeBackend());
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  await nodeBreath();
  return { width, height, data: Buffer.from(data.buffer, data.byteOffset, data.length) };
}

/** The color at a point of a drawing that has a width and a height, as `#rrggbbaa`. */
export function colorAt(image, x, y) {
  const at = 4 * (Math.floor(image.height / 2 - y) * image.width + Math.floor(image.width / 2 + x));
  return `#${image.data.subarray(at, at + 4).toString('hex')}`;
}

/** The largest difference in any channel. Blending through a layer rounds by a level or two. */
export function levelsApart(a, b) {
  const [first, second] = [a, b].map((color) => Buffer.from(color.slice(1), 'hex'));
  return Math.max(...first.map((level, i) => Math.abs(level - second[i])));
}

/** How many pixels differ, leaving out those on an edge that two programs may shade differently. */
export function pixelsApart(a, b, difference = undefined) {
  if (a.width !== b.width || a.height !== b.height) return Number.POSITIVE_INFINITY;
  return pixelmatch(a.data, b.data, difference?.data, a.width, a.height, { threshold: 0.1 });
}

/** Says what is wrong with a picture, or nothing if it is the approved one. A failure is left in snapshots/failed. */
export function snapshotFault(name, bytes, from = 'node') {
  const approved = `snapshots/${name}.png`;
  const left = `snapshots/failed/${name}.${from}`;
  const image = decode(bytes);
  const difference = new PNG({ width: image.width, height: image.height });
  const apart = existsSync(approved) ? pixelsApart(decode(readFileSync(approved)), image, difference) : undefined;
  for (const file of [`${left}.png`, `${left}.diff.png`]) rmSync(file, { force: true });
  if (apart === 0) return undefined;
  if (import.meta.env.MODE === 'approve') return void writeFileSync(approved, bytes);
  mkdirSync('snapshots/failed', { recursive: true });
  writeFileSync(`${left}.png`, bytes);
  const advice = 'If it is right, run `npm run approve`.';
  if (apart === undefined) return `${approved} is missing. Look at ${left}.png. ${advice}`;
  if (!Number.isFinite(apart)) return `${approved} has another size. Look at ${left}.png. ${advice}`;
  writeFileSync(`${left}.diff.png`, PNG.sync.write(difference));
  return `${apart} pixels differ from ${approved}. Look at ${left}.png and ${left}.diff.png. ${advice}`;
}
