import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { unescape as decodeLink } from 'node:querystring';
import { type Fence, warningOf } from '../../embed/markdown/fence.ts';
import {
  drawFence,
  isMoving,
  type Picture,
  placeOf,
  preloadStyle,
  type Resources,
} from '../../embed/markdown/picture.ts';
import { TurtleboardError } from '../../error.ts';
import { escaped } from '../../render/svg/markup.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import { note } from '../terminal.ts';
import { INLINE_MARK, linksIn } from './parse.ts';
import { type Span, scan } from './scan.ts';

export interface Settings {
  named: Resources;
  code?: boolean;
  out?: string;
}

/** One document as it should be. */
export interface Page {
  file: string;
  old: string;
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
  faults: string[];
}

/** Draws a document's pictures, and writes nothing. */
export function drawPage(file: string, text: string, { named, code, out }: Settings): Page {
  const { requests, orphans, blocks, misspellings, faults: refused } = scan(text, (link) => isOwnLink(link, file));
  const filesShownIn = ({ from, to }: Span) => linksIn(text.slice(from, to)).map((link) => fileAt(link, file));
  const document = { file, blocks };
  for (const { line, why } of misspellings) note(`warning: ${placeOf(document, line)}: ${why}`);
  const folder = out ?? join(dirname(file), 'pictures');
  const pictures = new Map<string, string>();
  const faults = refused.map(({ line, why }) => `${placeOf(document, line)}: ${why}`);
  const undrawn: string[] = [];
  const edits: (Span & { html: string })[] = orphans.map((span) => ({ ...span, html: '' }));
  let [count, skipped] = [0, misspellings.length];
  for (const { fence, slot, before, after, isInline, written = [slot] } of requests) {
    const place = placeOf(document, fence.line);
    if (fence.language && !code) {
      note(`warning: ${place}: This is code, and was not run. To draw it, add --code.`);
      undrawn.push(...filesShownIn(slot));
      skipped++;
      continue;
    }
    if (warningOf(fence)) note(`warning: ${place}: ${warningOf(fence)}`);
    try {
      const { picture, warnings = [] } = drawFence(fence, document, named);
      for (const { why, line } of warnings) note(`warning: ${placeOf(document, line)}: ${why}`);
      if (!picture) {
        edits.push(...written.map((span) => ({ ...span, html: '' })));
        continue;
      }
      count++;
      const html = htmlOf(picture, isInline, (svg, ending) => {
        const path = `${stemFor(fence, file, folder)}${ending}.svg`;
        pictures.set(path, withStamp(svg, file, folder));
        // Vite takes a path with no dot before it for a package.
        return linkTo(dirname(file), path).replace(/^(?!\.\.\/)/, './');
      });
      edits.push({ ...slot, html: before + html + after });
    } catch (error) {
      if (!(error instanceof TurtleboardError)) throw error;
      faults.push(error.message.startsWith(file) ? error.message : `${place}: ${error.message}`);
    }
  }
  edits.sort((a, b) => a.from - b.from);
  const shown = edits.flatMap(filesShownIn);
  const pieces = edits.map(({ from, html }, i) => text.slice(edits[i - 1]?.to ?? 0, from) + html);
  const whole = pieces.join('') + text.slice(edits.at(-1)?.to ?? 0);
  return { file, old: text, text: whole, folder, pictures, shown, undrawn, count, skipped, faults };
}

/** Hands each SVG that a picture needs to `save`, which gives its link. */
function htmlOf(
  picture: Picture,
  isInline: boolean | undefined,
  save: (svg: string, ending: string) => string,
): string {
  const { drawing, display } = picture;
  const { palette = 'auto', animated, loop } = display;
  const first = palette === 'auto' ? 'light' : palette;
  const usualSVG = toSVG(drawing, { palette: first, animated, loop });
  const darkSVG = palette === 'auto' ? toSVG(drawing, { palette: 'dark', animated, loop }) : usualSVG;
  const usual = save(usualSVG, '');
  const dark = darkSVG === usualSVG ? undefined : save(darkSVG, '-dark');
  const printed = isMoving(picture) ? save(toSVG(drawing, { palette: first }), '-still') : undefined;
  // It is given no height, which GitHub would keep while it narrowed the picture.
  const { alt, width } = picture.image;
  const own = isInline ? ` ${INLINE_MARK}` : '';
  const style = printed || dark ? ` style="${preloadStyle(printed ?? usual)}"` : '';
  const image = `src="${usual}" alt="${escaped(alt).replaceAll('|', '&#124;')}" width="${width}"${style}>`;
  const sources = Object.entries({ '(prefers-color-scheme: dark)': dark, print: printed })
    .map(([media, link]) => (link ? `<source media="${media}" srcset="${link}">` : ''))
    .join('');
  return sources ? `<picture${own}>${sources}<img ${image}</picture>` : `<img${own} ${image}`;
}

// The command replaces or removes only its own pictures, which it knows by their names and a comment at their end.
const NAME = /-[0-9a-f]{8}(-dark|-still)?\.svg$/;
const STAMP = /<!-- Drawn by turtleboard markdown from (\S+) -->\s*$/;

/** A path as a link spells it, which is the same on every system. */
function linkTo(folder: string, file: string): string {
  return relative(folder, file).split(sep).map(encodeURIComponent).join('/').replaceAll("'", '%27');
}

/** Without its ending. It stays the same for as long as the fence does. */
function stemFor({ language, keys, body }: Fence, document: string, folder: string): string {
  const hash = createHash('sha256').update(
    JSON.stringify([linkTo(folder, document), Boolean(language), keys.trim(), body]),
  );
  return join(folder, `${prefixFor(document)}-${hash.digest('hex').slice(0, 8)}`);
}

const prefixFor = (document: string): string => parse(document).name.replace(/[^\w-]+/g, '-');

function withStamp(svg: string, document: string, folder: string): string {
  // A comment cannot hold two hyphens together.
  return `${svg}<!-- Drawn by turtleboard markdown from ${linkTo(folder, document).replaceAll('--', '-%2D')} -->`;
}

/** The full path of the document that a picture was drawn for, if this command drew it. */
export function ownerOf(file: string): string | undefined {
  if (!NAME.test(file) || !statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const link = STAMP.exec(readFileSync(file, 'utf8').slice(-2000))?.[1];
  return link && resolve(dirname(file), decodeLink(link));
}

const fileAt = (link: string, document: string): string => join(dirname(document), decodeLink(link));

/** Whether a page's image is one that this command put there. Its file may have gone, or been tidied by another tool. */
function isOwnLink(link: string, document: string): boolean {
  const file = fileAt(link, document);
  if (!/^\.\.?\//.test(link) || !NAME.test(file)) return false;
  return basename(file).replace(NAME, '') === prefixFor(document) || !existsSync(file) || ownerOf(file) !== undefined;
}
