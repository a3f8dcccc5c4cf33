import { sceneOf, trusted } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import type { Entries } from './keys.ts';
import { backgroundOf } from './look.ts';
import { textAt } from './values.ts';

/** The drawing with a spec's own `alt` and `background`. */
export function dressed(drawing: Drawing, entries: Entries): Drawing {
  const [alt, background] = [textAt(entries, 'alt'), backgroundOf(entries)];
  if (alt === undefined && background === undefined) return drawing;
  const scene = { ...sceneOf(drawing, 'drawPicture'), ...(background !== undefined && { background }) };
  const { steps: _, ...wordless } = scene;
  return trusted(alt === undefined ? scene : { ...wordless, title: alt, description: '' });
}
