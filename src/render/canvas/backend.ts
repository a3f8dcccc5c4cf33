import { getOrCompute } from '../../drawing/get-or-compute.ts';
import type { Backend, Context } from './painter.ts';

export function newContext(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Context {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings) as Context;
}

export const pageBackend: Backend = {
  newContext,
  stamp: (onto, layer, x, y) => onto.drawImage(layer.canvas, x, y),
  // A browser goes through the system's fonts by itself.
  familyFor: fontFinder(newContext, () => ['sans-serif']),
};

/** No font has it, so it shows what a font paints for a letter that it lacks. */
const NO_LETTER = '\u{10fffd}';

/** Finds the first of `families` that has a letter, and warns, once, of a letter that none has. */
export function fontFinder(newContext: Backend['newContext'], families: () => string[]): Backend['familyFor'] {
  const found = new Map<string, string>();
  const pixels = (letter: string, family: string): string => {
    const context = newContext(24, 24);
    context.font = `16px ${family}`;
    context.fillText(letter, 2, 18);
    return context.getImageData(0, 0, 24, 24).data.join();
  };
  const find = (letter: string): string => {
    const family = families().find(
      (name) => ![NO_LETTER, ' '].some((other) => pixels(letter, name) === pixels(other, name)),
    );
    if (!family) console.warn(`Turtleboard: no font on this computer has the letter "${letter}", so it is not shown.`);
    return family ?? 'sans-serif';
  };
  return (letter) => getOrCompute(found, letter, () => find(letter));
}
