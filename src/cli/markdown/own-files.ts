// Which picture files are this command's own, and so may be replaced or removed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { unescape as decodeLink } from 'node:querystring';
import type { Fence } from '../../embed/markdown/fence.ts';

const NAME = /-[0-9a-f]{8}(-dark|-still)?\.svg$/;
const STAMP = /<!-- Drawn by turtleboard markdown from (\S+) -->\s*$/;

/** A path as a link spells it, which is the same on every system. */
export function linkTo(folder: string, file: string): string {
  return relative(folder, file).split(sep).map(encodeURIComponent).join('/').replaceAll("'", '%27');
}

/** Without its ending. It stays the same for as long as the fence does. */
export function stemFor({ language, keys, body }: Fence, document: string, folder: string): string {
  const hash = createHash('sha256').update(
    JSON.stringify([linkTo(folder, document), Boolean(language), keys.trim(), body]),
  );
  return join(folder, `${prefixFor(document)}-${hash.digest('hex').slice(0, 8)}`);
}

const prefixFor = (document: string): string => parse(document).name.replace(/[^\w-]+/g, '-');

export function stamped(svg: string, document: string, folder: string): string {
  // A comment cannot hold two hyphens together.
  return `${svg}<!-- Drawn by turtleboard markdown from ${linkTo(folder, document).replaceAll('--', '-%2D')} -->`;
}

/** The full path of the document that a picture was drawn for, if this command drew it. */
export function ownerOf(file: string): string | undefined {
  if (!NAME.test(file) || !statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const link = STAMP.exec(readFileSync(file, 'utf8').slice(-2000))?.[1];
  return link && resolve(dirname(file), decodeLink(link));
}

export function filesIn(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder).map((name) => join(folder, name))
    : [];
}

export function linksIn(html: string): string[] {
  return Array.from(html.matchAll(/\ssrc(?:set)?=["']?([^"'\s>]+)/g), ([, link]) => link);
}

export const fileAt = (link: string, document: string): string => join(dirname(document), decodeLink(link));

/** Whether a page's image is one that this command put there. Its file may have gone, or been tidied by another tool. */
export function isOwnLink(link: string, document: string): boolean {
  const file = fileAt(link, document);
  if (!/^\.\.?\//.test(link) || !NAME.test(file)) return false;
  return basename(file).replace(NAME, '') === prefixFor(document) || !existsSync(file) || ownerOf(file) !== undefined;
}
