import type { Drawing } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import type { RenderOptions } from './options.ts';
import { pageBackend } from './page-backend.ts';
import { rasterize } from './raster.ts';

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
