import { dirname, join } from 'node:path';
import { warningOf } from '../../embed/markdown/fence.ts';
import {
  isMoving,
  type Picture,
  pictureOf,
  placeOf,
  preloadStyle,
  type Resources,
} from '../../embed/markdown/picture.ts';
import { TurtleboardError } from '../../error.ts';
import { escaped } from '../../render/svg/markup.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import { note } from '../terminal.ts';
import { fileAt, isOwnLink, linksIn, linkTo, stamped, stemFor } from './own-files.ts';
import { OWN } from './parse.ts';
import { type Span, scan } from './scan.ts';

export interface Settings {
  named: Resources;
  runsCode: boolean;
  out?: string;
}

/** One document as it should be. */
export interface Refreshed {
  text: string;
  folder: string;
  /** The SVGs that it needs, by their files. */
  pictures: Map<string, string>;
  /** The files that it showed before. */
  shown: string[];
  /** The files of code that was not run. */
  undrawn: string[];
  /** How many pictures were drawn, and how many were not: code that was not run, and what is nearly a request. */
  count: number;
  skipped: number;
  faults: TurtleboardError[];
}

/** Draws a document's pictures, and writes nothing. */
export function refreshed(file: string, text: string, { named, runsCode, out }: Settings): Refreshed {
  const { requests, orphans, blocks, slips, faults: refused } = scan(text, (link) => isOwnLink(link, file));
  const filesShownIn = ({ from, to }: Span) => linksIn(text.slice(from, to)).map((link) => fileAt(link, file));
  const document = { file, blocks };
  for (const { line, why } of slips) note(`warning: ${placeOf(document, line)}: ${why}`);
  const folder = out ?? join(dirname(file), 'pictures');
  const pictures = new Map<string, string>();
  const faults = refused.map(({ line, why }) => new TurtleboardError('bad-spec', `${placeOf(document, line)}: ${why}`));
  const undrawn: string[] = [];
  const edits: (Span & { html: string })[] = orphans.map((span) => ({ ...span, html: '' }));
  for (const { fence, slot, before, after, isInline } of requests) {
    const place = placeOf(document, fence.line);
    if (fence.language && !runsCode) {
      note(`warning: ${place}: This is code, and was not run. To draw it, add --code.`);
      undrawn.push(...filesShownIn(slot));
      continue;
    }
    if (warningOf(fence)) note(`warning: ${place}: ${warningOf(fence)}`);
    try {
      const picture = pictureOf(fence, document, named);
      const links = svgsOf(picture, (svg, ending) => {
        const path = `${stemFor(fence, file, folder)}${ending}.svg`;
        pictures.set(path, stamped(svg, file, folder));
        // Vite takes a path with no dot before it for a package.
        return linkTo(dirname(file), path).replace(/^(?!\.\.\/)/, './');
      });
      edits.push({ ...slot, html: before + htmlOf(picture, links, isInline) + after });
    } catch (error) {
      if (!(error instanceof TurtleboardError)) throw error;
      faults.push(
        error.message.startsWith(file) ? error : new TurtleboardError(error.code, `${place}: ${error.message}`),
      );
    }
  }
  edits.sort((a, b) => a.from - b.from);
  const shown = edits.flatMap(filesShownIn);
  const pieces = edits.map(({ from, html }, i) => text.slice(edits[i - 1]?.to ?? 0, from) + html);
  const count = edits.length - orphans.length;
  const whole = pieces.join('') + text.slice(edits.at(-1)?.to ?? 0);
  const skipped = requests.length - count + slips.length;
  return { text: whole, folder, pictures, shown, undrawn, count, skipped, faults };
}

interface Links {
  usual: string;
  dark?: string;
  printed?: string;
}

/** Hands each SVG that a picture needs to `keep`, which gives its link. */
function svgsOf(picture: Picture, keep: (svg: string, ending: string) => string): Links {
  const { drawing, display } = picture;
  const { palette = 'auto', animated, loop } = display;
  const first = palette === 'auto' ? 'light' : palette;
  const usual = toSVG(drawing, { palette: first, animated, loop });
  const dark = palette === 'auto' ? toSVG(drawing, { palette: 'dark', animated, loop }) : usual;
  return {
    usual: keep(usual, ''),
    dark: dark === usual ? undefined : keep(dark, '-dark'),
    printed: isMoving(picture) ? keep(toSVG(drawing, { palette: first }), '-still') : undefined,
  };
}

/** It has no height, which GitHub would keep while it narrowed the picture. */
function htmlOf({ image: { alt, width } }: Picture, { usual, dark, printed }: Links, isInline = false): string {
  const own = isInline ? ` ${OWN}` : '';
  const style = printed || dark ? ` style="${preloadStyle(printed ?? usual)}"` : '';
  const image = `src="${usual}" alt="${escaped(alt).replaceAll('|', '&#124;')}" width="${width}"${style}>`;
  const sources = Object.entries({ '(prefers-color-scheme: dark)': dark, print: printed })
    .map(([media, link]) => (link ? `<source media="${media}" srcset="${link}">` : ''))
    .join('');
  return sources ? `<picture${own}>${sources}<img ${image}</picture>` : `<img${own} ${image}`;
}
