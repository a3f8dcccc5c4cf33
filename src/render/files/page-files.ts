import type { Drawing } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { newContext, pageBackend } from '../canvas/backend.ts';
import type { Backend } from '../canvas/painter.ts';
import { rasterize } from '../canvas/raster.ts';
import { encodeGIF, type GIFOptions } from '../gif/encode.ts';
import type { RenderOptions } from '../options.ts';

/** Every frame of a GIF is read back, which is slow from a graphics card. */
const readBackBackend: Backend = {
  ...pageBackend,
  newContext: (width, height) => newContext(width, height, { willReadFrequently: true }),
};

/**
 * The still picture as the bytes of a PNG file.
 *
 * @example
 * image.src = URL.createObjectURL(new Blob([await toPNG(drawing)], { type: 'image/png' }));
 */
export async function toPNG(drawing: Drawing, options: RenderOptions = {}): Promise<Uint8Array> {
  const { canvas } = rasterize(drawing, options, pageBackend);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (blob) return new Uint8Array(await blob.arrayBuffer());
  const message = `This browser cannot make a picture of ${canvas.width} × ${canvas.height} pixels. Use a smaller scale.`;
  throw new TurtleboardError('too-large', message);
}

/**
 * The animation as the bytes of a GIF file. The page stays alive meanwhile, and `signal` cancels it.
 *
 * @example
 * const bytes = await toGIF(drawing, { signal, onProgress: (share) => (bar.value = share) });
 * image.src = URL.createObjectURL(new Blob([bytes], { type: 'image/gif' }));
 */
export function toGIF(drawing: Drawing, options: GIFOptions = {}): Promise<Uint8Array> {
  return encodeGIF(drawing, options, readBackBackend, nextTask);
}

/** By a message, because a tab in the background runs only one timer a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
