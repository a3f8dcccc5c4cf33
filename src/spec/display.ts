import { spellColor } from '../drawing/color.ts';
import { type Flat, flatOf } from '../drawing/paint.ts';
import { markChecked, sceneOf } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import { LONGEST_SIDE } from '../render/options.ts';
import { tidy } from '../text/typed.ts';
import { badSpec, type Entries, entriesOf, type PictureSpec, withErrorPlace } from './keys.ts';
import { choiceAt, flagAt, textAt, wholeAt } from './values.ts';

const PALETTE_NAMES = ['light', 'dark', 'auto'] as const;

/** The part of a spec that is about showing its drawing. */
export interface DisplayOptions {
  palette?: (typeof PALETTE_NAMES)[number];
  width?: number | `${number}%`;
  animated: boolean;
  loop: boolean;
}

/** A picture is still unless the spec says otherwise, and an animation loops unless told not to. */
export function displayOptionsOf(spec: PictureSpec): DisplayOptions {
  const entries = entriesOf(spec);
  const animated = flagAt(entries, 'animated') ?? false;
  if (animated && 'step' in entries) {
    throw badSpec('"step" asks for a still picture, and "animated" for a moving one. Keep one.', 'step');
  }
  const width = widthOf(entries);
  const palette = choiceAt(entries, 'palette', PALETTE_NAMES) ?? paletteOn(backgroundOf(entries));
  return { ...(palette && { palette }), ...(width && { width }), animated, loop: flagAt(entries, 'loop') ?? true };
}

function widthOf({ width }: Entries): DisplayOptions['width'] {
  const share = typeof width === 'string' && /^\s*([\d.]+) ?%\s*$/.exec(width)?.[1];
  if (!share) {
    const pixels = typeof width === 'string' ? width.replace(/(\d) ?px\b/i, '$1') : width;
    return wholeAt({ width: pixels }, 'width', 1, LONGEST_SIDE);
  }
  if (Number(share) > 0 && Number(share) <= 100) return `${Number(share)}%`;
  throw badSpec(`"width" as a percentage must be above 0 and up to 100, but got ${share}%.`, 'width');
}

/** Null is no background, and undefined leaves the picture its own. */
function backgroundOf(entries: Entries): Flat | null | undefined {
  const text = textAt(entries, 'background');
  if (text === undefined) return undefined;
  if (/^(none|transparent)$/i.test(tidy(text))) return null;
  return withErrorPlace({ key: 'background' }, () => flatOf(spellColor(tidy(text), 'background')));
}

/** A background of one's own does not follow the page, so the ink must not either. */
function paletteOn(background: Flat | null | undefined): DisplayOptions['palette'] {
  if (background?.kind !== 'solid' || background.alpha < 1) return undefined;
  const [red, green, blue] = [1, 3, 5].map((i) => Number.parseInt(background.rgb.slice(i, i + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? 'dark' : 'light';
}

/** The drawing with a spec's own `alt` and `background`. */
export function withAltAndBackground(drawing: Drawing, entries: Entries): Drawing {
  const [alt, background] = [textAt(entries, 'alt'), backgroundOf(entries)];
  if (alt === undefined && background === undefined) return drawing;
  const scene = { ...sceneOf(drawing, 'drawPicture'), ...(background !== undefined && { background }) };
  const { steps: _, ...withoutSteps } = scene;
  return markChecked(alt === undefined ? scene : { ...withoutSteps, title: alt, description: '' });
}
