import { dirname, join } from 'node:path';
import { type Picture, pictureOf, placeOf } from '../../embed/markdown/picture.ts';
import { TurtleboardError } from '../../error.ts';
import { escaped } from '../../render/svg/markup.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import type { PictureOptions } from '../../spec/draw-picture.ts';
import { note } from '../terminal.ts';
import { filesShownBy, linkTo, stamped, stemFor } from './own-files.ts';
import { OWN, type Span, scan } from './scan.ts';

export interface Settings {
  named: PictureOptions;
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
  count: number;
  faults: TurtleboardError[];
}

/** Draws a document's pictures, and writes nothing. */
export function refreshed(file: string, text: string, { named, runsCode, out }: Settings): Refreshed {
  const { requests, orphans, blocks } = scan(text);
  const document = { file, blocks };
  const folder = out ?? join(dirname(file), 'pictures');
  const pictures = new Map<string, string>();
  const faults: TurtleboardError[] = [];
  const edits: (Span & { html: string })[] = orphans.map((span) => ({ ...span, html: '' }));
  for (const { fence, slot, before, after, isInline, isUnclosed } of requests) {
    const place = placeOf(document, fence.line);
    if (fence.language && !runsCode) {
      note(`warning: ${place}: This is code, and was not run. To draw it, add --code.`);
      continue;
    }
    try {
      if (isUnclosed) throw new TurtleboardError('bad-spec', `${place}: This fence is never closed.`);
      const picture = pictureOf(fence, document, named);
      const links = svgsOf(picture).map((svg, i) => {
        const path = `${stemFor(fence, file, folder)}${i === 0 ? '' : '-dark'}.svg`;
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
  const shown = edits.flatMap(({ from, to }) => filesShownBy(text.slice(from, to), file));
  const pieces = edits.map(({ from, html }, i) => text.slice(edits[i - 1]?.to ?? 0, from) + html);
  const count = edits.length - orphans.length;
  return { text: pieces.join('') + text.slice(edits.at(-1)?.to ?? 0), folder, pictures, shown, count, faults };
}

/** For a light page, and for a dark one if that is another picture. */
function svgsOf({ drawing, look: { palette = 'auto', animated, loop } }: Picture): string[] {
  const palettes = palette === 'auto' ? (['light', 'dark'] as const) : [palette];
  return [...new Set(palettes.map((each) => toSVG(drawing, { palette: each, animated, loop })))];
}

/** It has no height, which GitHub would keep while it narrowed the picture. */
function htmlOf({ image: { alt, width } }: Picture, [light, dark]: string[], isInline = false): string {
  const own = isInline ? ` ${OWN}` : '';
  const image = `src="${light}" alt="${escaped(alt).replaceAll('|', '&#124;')}" width="${width}">`;
  if (!dark) return `<img${own} ${image}`;
  return `<picture${own}><source media="(prefers-color-scheme: dark)" srcset="${dark}"><img ${image}</picture>`;
}
