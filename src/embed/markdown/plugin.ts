// What the two plugins share.

import { type PagePalette, pairOf } from '../../drawing/palette.ts';
import { checkFlag, checkOptions, checkText } from '../../error.ts';
import { toDataURL } from '../../render/svg/markup.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import type { DisplayOptions } from '../../spec/display.ts';
import type { PictureOptions } from '../../spec/draw-picture.ts';
import { checkDrawings, checkThemes } from '../../spec/named.ts';
import { type Document, type Fence, warningOf } from './fence.ts';
import { drawFence, isMoving, type Picture, placeOf, preloadStyle } from './picture.ts';

/**
 * What the remark and markdown-it plugins take.
 *
 * @example
 * md.use(turtleboard, { themes: { space }, drawings: { flower }, code: true });
 */
export interface PluginOptions extends PictureOptions {
  /** For fences that name none. 'auto', the default, follows the page's color scheme, as `{ light, dark }` does. */
  palette?: PagePalette;
  /** Runs fences of code. JavaScript runs as Node would run it, with your permissions. */
  code?: boolean;
  /** The address at which readers find Python's files, for editable fences. */
  pyodide?: string;
}

export function checkPluginOptions(options: PluginOptions): void {
  checkOptions('turtleboard', options, ['themes', 'drawings', 'palette', 'code', 'pyodide']);
  checkThemes(options.themes ?? {});
  checkDrawings(options.drawings ?? {});
  checkFlag('turtleboard', options.code ?? false, 'code');
  checkText('turtleboard', options.pyodide ?? '', 'pyodide');
  pairOf(options.palette ?? 'auto');
}

/** The attributes of a fence's `<img>`, and the address of what prints in its place, if anything. */
export type Image = ReturnType<typeof imageOf>;

/** A fence's image, and if it is editable, the attributes of its `<turtle-code>`. Nothing is escaped yet. */
export function partsOf(
  fence: Fence,
  document: Document,
  { themes, drawings, palette = 'auto', code = false, pyodide }: PluginOptions,
  onWarning?: (why: string) => void,
): { image?: Image; lesson?: Record<string, string> } {
  const skipping =
    'This fence is code, and is shown with no picture. To run it, give the plugin the option code: true.';
  warn(fence.language && !code ? skipping : warningOf(fence), document, fence.line, onWarning);
  const { picture, lesson, warnings = [] } = drawFence(fence, document, { themes, drawings }, code);
  for (const { why, line } of warnings) warn(why, document, line, onWarning);
  const usual = {
    ...((palette === 'light' || palette === 'dark') && !lesson?.background && { palette }),
    ...(pyodide && lesson?.language === 'python' && { pyodide }),
  };
  return { image: picture && imageOf(picture, palette), lesson: lesson && { ...usual, ...lesson } };
}

function imageOf(picture: Picture, usual: PagePalette) {
  const { drawing, display } = picture;
  const { animated, loop } = display;
  const palette = choosePalette(display.palette, usual);
  const printed = isMoving(picture) ? toDataURL(toSVG(drawing, { palette: pairOf(palette).light })) : undefined;
  const style = `max-width:100%;height:auto${printed ? `;${preloadStyle(printed)}` : ''}`;
  return {
    attributes: { src: toDataURL(toSVG(drawing, { palette, animated, loop })), ...picture.image, style },
    printed,
  };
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
