// What the two plugins share.
import { type PagePalette, pairOf } from '../../drawing/palette.ts';
import { checkFlag, checkOptions } from '../../error.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import type { DisplayOptions } from '../../spec/display.ts';
import type { PictureOptions } from '../../spec/draw-picture.ts';
import { checkDrawings, checkThemes } from '../../spec/named.ts';
import { type Document, type Fence, warningOf } from './fence.ts';
import { isMoving, pictureOf, placeOf, preloadStyle } from './picture.ts';

/**
 * What the remark and markdown-it plugins take.
 *
 * @example
 * md.use(turtleboard, { themes: { space }, drawings: { flower }, code: true });
 */
export interface PluginOptions extends PictureOptions {
  /** For fences that name none. 'auto', the default, follows the page's color scheme, as `{ light, dark }` does. */
  palette?: PagePalette;
  /** Runs fences that open with `js turtleboard`, as Node would, with your permissions. */
  code?: boolean;
}

export function checkPluginOptions(options: PluginOptions): void {
  checkOptions('turtleboard', options, ['themes', 'drawings', 'palette', 'code']);
  checkThemes(options.themes ?? {});
  checkDrawings(options.drawings ?? {});
  checkFlag('turtleboard', options.code ?? false, 'code');
  pairOf(options.palette ?? 'auto');
}

/** The attributes of a fence's `<img>`, not yet escaped, and the address of what prints in its place, if anything. */
export function imageOf(fence: Fence, document: Document, options: PluginOptions, onWarning?: (why: string) => void) {
  const { themes, drawings, palette: usual = 'auto' } = options;
  const isSkipped = fence.language && !options.code;
  const why = isSkipped
    ? 'This fence is code, and is shown with no picture. To run it, give the plugin the option code: true.'
    : warningOf(fence);
  warn(why, document, fence.line, onWarning);
  if (isSkipped) return undefined;
  const picture = pictureOf(fence, document, { themes, drawings });
  const { drawing, display } = picture;
  const { animated, loop } = display;
  const palette = choosePalette(display.palette, usual);
  const printed = isMoving(picture) ? toDataURL(toSVG(drawing, { palette: pairOf(palette).light })) : undefined;
  const style = `max-width:100%;height:auto${printed ? `;${preloadStyle(printed)}` : ''}`;
  return { image: { src: toDataURL(toSVG(drawing, { palette, animated, loop })), ...picture.image, style }, printed };
}

/** Prints it too, since few of the tools that run remark show a file's messages. */
export function warn(
  why: string | undefined,
  document: Document,
  line?: number,
  onWarning?: (why: string) => void,
): void {
  if (!why) return;
  console.warn(`${placeOf(document, line)}: ${why}`);
  onWarning?.(why);
}

/** Where the plugin has two palettes of its own, a fence's light, dark and auto mean those. */
function choosePalette(named: DisplayOptions['palette'], usual: PagePalette): PagePalette {
  if (typeof usual === 'string' || !('light' in usual || 'dark' in usual)) return named ?? usual;
  return named === 'light' || named === 'dark' ? pairOf(usual)[named] : usual;
}

/** Without Buffer, since Markdown is compiled in pages too. */
function toDataURL(svg: string): string {
  const bytes = Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte));
  return `data:image/svg+xml;base64,${btoa(bytes.join(''))}`;
}
