import { checkOptions, oneOf, TurtleboardError } from '../../error.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import { drawPicture, type PictureOptions } from '../../spec/draw-picture.ts';
import type { SpecError, SpecKey } from '../../spec/keys.ts';
import { lookOf, PALETTE_NAMES } from '../../spec/look.ts';
import { checkThemes } from '../../spec/named.ts';
import { readSpec } from '../../spec/text.ts';

/**
 * What the remark and markdown-it plugins take.
 *
 * @example
 * md.use(turtleboard, { themes: { space }, palette: 'light' });
 */
export interface PluginOptions extends PictureOptions {
  /** For fences that name none. 'auto', the default, follows the page's color scheme. */
  palette?: 'light' | 'dark' | 'auto';
}

/** Where a fence opens, as far as the compiler knows. */
interface FenceLine {
  file?: string;
  line?: number;
}

export function checkPluginOptions(options: PluginOptions): void {
  checkOptions('turtleboard', options, ['themes', 'palette']);
  if (options.themes !== undefined) checkThemes(options.themes);
  if (options.palette !== undefined) oneOf('The palette', options.palette, PALETTE_NAMES);
}

/** `info` is what follows a fence's opening backticks. */
export function isPictureFence(info: string): boolean {
  return /^\s*turtleboard(\s|$)/i.test(info);
}

/** The attributes of the `<img>` that stands for a fence. They are not yet escaped. */
export function imageOf(body: string, place: FenceLine, { themes, palette: usual = 'auto' }: PluginOptions) {
  let lines = new Map<SpecKey | undefined, number>();
  try {
    const read = readSpec(body);
    lines = read.lines;
    const drawing = drawPicture(read.spec, { themes });
    const { palette = usual, width = Math.round(drawing.width), animated, loop } = lookOf(read.spec);
    const svg = toSVG(drawing, { palette, animated, loop });
    return {
      src: `data:image/svg+xml;base64,${base64(svg)}`,
      alt: [drawing.title, drawing.description].filter(Boolean).join('. '),
      width,
      height: Math.max(1, Math.round((Number(width) * drawing.height) / drawing.width)),
      style: 'max-width:100%;height:auto',
    };
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    const { key, line = lines.get(key) ?? 0 } = error as SpecError;
    throw placed(error, { file: place.file, line: place.line === undefined ? undefined : place.line + line });
  }
}

function placed(error: TurtleboardError, { file, line }: FenceLine): TurtleboardError {
  const where = file ? [file, line].filter(Boolean).join(':') : line ? `Line ${line}` : 'In a turtleboard fence';
  return Object.assign(new TurtleboardError(error.code, `${where}: ${error.message}`), { file, line });
}

/** Without Buffer, since Markdown is compiled in pages too. */
function base64(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));
}
