import { LONGEST_SIDE } from '../render/options.ts';
import { badSpec, entriesOf, type PictureSpec } from './keys.ts';
import { choiceAt, flagAt, wholeAt } from './values.ts';

export const PALETTE_NAMES = ['light', 'dark', 'auto'] as const;

/** The part of a spec that is about showing its drawing. */
export interface Look {
  palette?: (typeof PALETTE_NAMES)[number];
  width?: number;
  animated: boolean;
  loop: boolean;
}

/** A picture is still unless the spec says otherwise, and an animation loops unless told not to. */
export function lookOf(spec: PictureSpec): Look {
  const entries = entriesOf(spec);
  const animated = flagAt(entries, 'animated') ?? false;
  if (animated && 'step' in entries) {
    throw badSpec('"step" asks for a still picture, and "animated" for a moving one. Keep one.', 'step');
  }
  const pixels = typeof entries.width === 'string' ? entries.width.replace(/(\d) ?px\b/i, '$1') : entries.width;
  const width = wholeAt({ width: pixels }, 'width', 1, LONGEST_SIDE);
  const palette = choiceAt(entries, 'palette', PALETTE_NAMES);
  return { ...(palette && { palette }), ...(width && { width }), animated, loop: flagAt(entries, 'loop') ?? true };
}
