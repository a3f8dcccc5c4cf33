import type { Canvas } from '@napi-rs/canvas';
import type { Drawing } from '../../drawing/scene.ts';
import { nodeBackend, yieldToEventLoop } from '../canvas/node-backend.ts';
import { rasterize } from '../canvas/raster.ts';
import { encodeGIF, type GIFOptions } from '../gif/encode.ts';
import type { RenderOptions } from '../options.ts';

/**
 * The still picture as the bytes of a PNG file. It needs no browser.
 *
 * @example
 * await writeFile('game.png', await toPNG(drawGame(randomGame(42)), { scale: 2 }));
 */
export async function toPNG(drawing: Drawing, options: RenderOptions = {}): Promise<Uint8Array> {
  const { canvas } = rasterize(drawing, options, await nodeBackend());
  return (canvas as unknown as Canvas).encode('png');
}

/**
 * The animation as the bytes of a GIF file. It needs no browser.
 *
 * @example
 * await writeFile('game.gif', await toGIF(drawGame(randomGame(42)), { scale: 0.5 }));
 */
export async function toGIF(drawing: Drawing, options: GIFOptions = {}): Promise<Uint8Array> {
  return encodeGIF(drawing, options, await nodeBackend(), yieldToEventLoop);
}
