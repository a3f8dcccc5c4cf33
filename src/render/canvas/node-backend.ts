import { fontFinder } from './backend.ts';
import type { Backend, Context } from './painter.ts';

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
  backend ??= { newContext, stamp, familyFor: fontFinder(newContext, families) };
  return backend;
}

/** In pixels. The native canvas puts off its painting, and until then holds every picture that is copied onto it. */
const MOST_HELD = 32_000_000;
/** What it costs to hold one, besides its own pixels. */
const HOLDING = 2000;
const held = new WeakMap<Context, number>();

function stamp(onto: Context, { canvas }: Context, x: number, y: number): void {
  onto.drawImage(canvas, x, y);
  const pixels = (held.get(onto) ?? 0) + canvas.width * canvas.height + HOLDING;
  // Reading a pixel makes it paint.
  if (pixels > MOST_HELD) onto.getImageData(0, 0, 1, 1);
  held.set(onto, pixels > MOST_HELD ? 0 : pixels);
}

/** Lets the event loop turn, which is when the native canvas frees its memory. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
