import type { Backend, Context } from './painter.ts';
import { fontFinder } from './system-fonts.ts';

function newContext(width: number, height: number): Context {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d') as Context;
}

export const pageBackend: Backend = {
  newContext,
  stamp: (onto, layer, x, y) => onto.drawImage(layer.canvas, x, y),
  // A browser goes through the system's fonts by itself.
  familyFor: fontFinder(newContext, () => ['sans-serif']),
};
