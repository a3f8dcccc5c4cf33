// Which picture files are this command's own, and so may be replaced or removed.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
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
  return join(folder, `${parse(document).name.replace(/[^\w-]+/g, '-')}-${hash.digest('hex').slice(0, 8)}`);
}

export function stamped(svg: string, document: string, folder: string): string {
  // A comment cannot hold two hyphens together.
  return `${svg}<!-- Drawn by turtleboard markdown from ${linkTo(folder, document).replaceAll('--', '-%2D')} -->`;
}

/** The full path of the document that a picture was drawn for, if this command drew it. */
export function ownerOf(file: string): string | undefined {
  if (!NAME.test(file) || !statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const link = STAMP.exec(readFileSync(file, 'utf8').slice(-2000))?.[1];
  return link && resolve(dirname(file), decodeURIComponent(link));
}

export function filesIn(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder).map((name) => join(folder, name))
    : [];
}

/** The files that a written picture shows. */
export function filesShownBy(html: string, document: string): string[] {
  const links = Array.from(html.matchAll(/ src(?:set)?="([^"]+)"/g), ([, link]) => link);
  return links.map((link) => join(dirname(document), decodeURIComponent(link)));
}
