import type { Backend, Context } from './painter.ts';
import { fontFinder } from './system-fonts.ts';

let backend: Backend | undefined;

/** The native canvas is slow to load, so it waits until a picture needs it. */
export async function nodeBackend(): Promise<Backend> {
  const { createCanvas, GlobalFonts } = await import('@napi-rs/canvas');
  const newContext = (width: number, height: number): Context =>
    createCanvas(width, height).getContext('2d') as unknown as Context;
  const families = (): string[] => {
    const names = GlobalFonts.families.map(({ family }) => JSON.stringify(family)).sort();
    return [...names.filter((name) => /sans|gothic/i.test(name) && !/mono/i.test(name)), ...names];
  };
  backend ??= {
    newContext,
    stamp: (onto, layer, x, y) => onto.drawImage(layer.canvas, x, y),
    familyFor: fontFinder(newContext, families),
  };
  return backend;
}

/** Lets the event loop turn, which is when the native canvas frees its memory. */
export function nodeBreath(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
