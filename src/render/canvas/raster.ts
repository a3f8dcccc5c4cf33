import { colorResolver } from '../../drawing/palette.ts';
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { checkFileOptions, type RenderOptions, rasterSize } from '../options.ts';
import { type Backend, type Context, Painter } from './painter.ts';

/** The still picture, on a new canvas of its own size whatever the screen's pixel ratio. */
export function rasterize(drawing: Drawing, options: RenderOptions, backend: Backend): Context {
  const scene = sceneOf(drawing, 'toPNG');
  checkFileOptions('toPNG', options);
  options.signal?.throwIfAborted();
  const size = rasterSize(scene, options.scale);
  const painter = new Painter(backend.newContext(...size), ...size, colorResolver(options.palette), backend);
  painter.scene(scene);
  options.onProgress?.(1);
  return painter.context;
}
