import { PNG } from 'pngjs';
import { nodeBackend, yieldToEventLoop } from '../src/render/canvas/node-backend.ts';
import { rasterize } from '../src/render/canvas/raster.ts';
import { countChangedPixels } from '../src/render/files/snapshot.ts';

export const decode = (bytes) => PNG.sync.read(Buffer.from(bytes));

/** The pixels that `toPNG` would save. Packing and unpacking them takes far longer than painting does. */
export async function render(drawing, options = {}) {
  const context = rasterize(drawing, options, await nodeBackend());
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  await yieldToEventLoop();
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

const bytesOf = ({ data }) => new Uint8Array(data.buffer, data.byteOffset, data.length);

/** How many pixels differ, leaving out those on an edge that two programs may shade differently. */
export function pixelsApart(a, b, difference = undefined) {
  if (a.width !== b.width || a.height !== b.height) return Number.POSITIVE_INFINITY;
  if (!difference && Buffer.compare(bytesOf(a), bytesOf(b)) === 0) return 0;
  return countChangedPixels(a, b, difference?.data);
}

/** How many pixels plainly differ, away from any edge. It suits two programs that shade edges each in its own way. */
export function flatPixelsApart(a, b) {
  const isNear = ({ data: one }, at, { data: other }, to) =>
    Math.abs(one[4 * at] - other[4 * to]) <= 12 &&
    Math.abs(one[4 * at + 1] - other[4 * to + 1]) <= 12 &&
    Math.abs(one[4 * at + 2] - other[4 * to + 2]) <= 12;
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * a.width + across));
  let count = 0;
  for (let at = 0; at < a.width * a.height; at++) {
    if (
      !isNear(a, at, b, at) &&
      [a, b].some(
        (one) =>
          around.every((step) => isNear(one, at, one, at + step)) &&
          !around.some((step) => isNear(one, at, one === a ? b : a, at + step)),
      )
    )
      count++;
  }
  return count;
}
