import { sceneOf } from '../../drawing/parse.ts';
import { type Drawing, takesTime } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { drawPicture, type PictureOptions } from '../../spec/draw-picture.ts';
import { badSpec, givenTwice, type PictureSpec, type SpecError, type SpecKey } from '../../spec/keys.ts';
import { readLine } from '../../spec/line.ts';
import { type Look, lookOf } from '../../spec/look.ts';
import { readSpec } from '../../spec/text.ts';
import { WALKING_SPEED } from '../../turtle/draw.ts';
import type { Document, Fence } from './fence.ts';
import { runFence } from './run-fence.ts';

export interface Picture {
  drawing: Drawing;
  look: Look;
  /** The attributes that its `<img>` has wherever it is kept. They are not yet escaped. */
  image: { alt: string; width: number | string; height?: number };
}

export interface Resources extends PictureOptions {
  /** The same programs as `drawings`, where those have been recorded already, but with their turtles walking. */
  animatedDrawings?: PictureOptions['drawings'];
  /** How long a fence of code may run. */
  seconds?: number;
}

/** Draws a fence, running it if it is code. A fault is thrown with its file and line. */
export function pictureOf(
  fence: Fence,
  document: Document,
  { animatedDrawings, seconds, ...named }: Resources,
): Picture {
  let read: ReturnType<typeof readSpec> | undefined;
  try {
    const opening = readLine(fence.keys);
    if (fence.language) return pictureFor(drawCode(fence, document, opening, seconds), opening);
    read = readSpec(fence.body);
    const twice = (Object.keys(read.spec) as SpecKey[]).find((key) => key in opening);
    if (twice) throw givenTwice(twice);
    const spec = { ...opening, ...read.spec };
    const drawings = (lookOf(spec).animated && animatedDrawings) || named.drawings;
    return pictureFor(drawPicture(spec, { ...named, drawings }), spec);
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    const { line = read?.lineOf(error) ?? 0 } = error as SpecError;
    const at = fence.line === undefined ? undefined : fence.line + (fence.isOneLine ? 0 : line);
    const placed = new TurtleboardError(error.code, `${placeOf(document, at)}: ${error.message}`);
    throw Object.assign(placed, { file: document.file, line: at });
  }
}

/** An image is never told that it is being printed, so one that moves needs a still one for paper. */
export function moves({ drawing, look }: Picture): boolean {
  return look.animated && takesTime(sceneOf(drawing, 'toSVG'));
}

/** A style that loads an image and shows none of it. Chromium prints only an image that is loaded already. */
export function preloading(address: string): string {
  return `background-image:url('${address}');background-size:0`;
}

export function placeOf({ file }: Document, line: number | undefined): string {
  return file ? [file, line].filter(Boolean).join(':') : line ? `Line ${line}` : 'In a turtleboard fence';
}

/** A theme is shown as its tokens, or with a seed or moves as a game. */
function drawCode(fence: Fence, document: Document, keys: PictureSpec, seconds?: number): Drawing {
  const taken = (['theme', 'drawing'] as const).find((key) => key in keys);
  if (taken) throw badSpec(`"${taken}" names something to draw, and so does the code. Keep one.`);
  const own = runFence(fence, document, lookOf(keys).animated ? WALKING_SPEED : 0, seconds);
  return drawPicture({ ...keys, [own.themes ? 'theme' : 'drawing']: 'own' }, own);
}

function pictureFor(drawing: Drawing, spec: PictureSpec): Picture {
  const look = lookOf(spec);
  const { width = Math.max(1, Math.round(drawing.width)) } = look;
  const words = [drawing.title, drawing.description].filter(Boolean).join('. ');
  const alt = words || (spec.alt === undefined ? 'A turtle drawing' : '');
  if (typeof width === 'string') return { drawing, look, image: { alt, width } };
  const height = Math.max(1, Math.round((width * drawing.height) / drawing.width));
  return { drawing, look, image: { alt, width, height } };
}
