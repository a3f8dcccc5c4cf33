// What the two plugins share.
import { checkFlag, checkOptions, oneOf } from '../../error.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import type { PictureOptions } from '../../spec/draw-picture.ts';
import { PALETTE_NAMES } from '../../spec/look.ts';
import { checkDrawings, checkThemes } from '../../spec/named.ts';
import type { Document, Fence } from './fence.ts';
import { pictureOf, placeOf } from './picture.ts';

/**
 * What the remark and markdown-it plugins take.
 *
 * @example
 * md.use(turtleboard, { themes: { space }, drawings: { flower }, code: true });
 */
export interface PluginOptions extends PictureOptions {
  /** For fences that name none. 'auto', the default, follows the page's color scheme. */
  palette?: 'light' | 'dark' | 'auto';
  /** Runs fences that open with `js turtleboard`, with your permissions. Only for Markdown that you trust. */
  code?: boolean;
}

export function checkPluginOptions(options: PluginOptions): void {
  checkOptions('turtleboard', options, ['themes', 'drawings', 'palette', 'code']);
  checkThemes(options.themes ?? {});
  checkDrawings(options.drawings ?? {});
  checkFlag('turtleboard', options.code ?? false, 'code');
  if (options.palette !== undefined) oneOf('The palette', options.palette, PALETTE_NAMES);
}

/** The attributes of a fence's `<img>`, not yet escaped. Code that may not run has none, and a warning. */
export function imageOf(fence: Fence, document: Document, options: PluginOptions, onWarning?: (why: string) => void) {
  const { themes, drawings, palette: usual = 'auto' } = options;
  if (fence.language && !options.code) {
    const why = 'This fence is code, and is shown with no picture. To run it, give the plugin the option code: true.';
    console.warn(`${placeOf(document, fence.line)}: ${why}`);
    onWarning?.(why);
    return undefined;
  }
  const { drawing, look, image } = pictureOf(fence, document, { themes, drawings });
  const svg = toSVG(drawing, { palette: look.palette ?? usual, animated: look.animated, loop: look.loop });
  return { src: `data:image/svg+xml;base64,${base64(svg)}`, ...image, style: 'max-width:100%;height:auto' };
}

/** Without Buffer, since Markdown is compiled in pages too. */
function base64(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));
}
