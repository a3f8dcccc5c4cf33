// Finds the pages that the command was given, and the others that may show their pictures.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { TurtleboardError } from '../../error.ts';
import { fileError } from '../../file-error.ts';
import { decodeText } from '../../text/decode.ts';

const MARKDOWN = /\.(md|markdown)$/i;
const ANY_PAGE = /\.(md|markdown|mdx|[qr]md|html?|rst|adoc|ipynb|tex|vue|svelte|astro|[jt]sx|css)$/i;

interface Found {
  files: string[];
  folders: string[];
  unreadable: TurtleboardError[];
}

/** The Markdown files at and under these paths, and the folders that were searched. */
export function findMarkdown(paths: string[]): Found {
  for (const path of paths) {
    try {
      const stats = statSync(path);
      if (!stats.isDirectory() && !(stats.isFile() && MARKDOWN.test(path)))
        throw new Error('it must be a .md file, or a folder');
    } catch (error) {
      throw fileError('read', path, error);
    }
  }
  const found = find(paths, MARKDOWN);
  if (found.unreadable.length > 0) throw found.unreadable[0];
  if (found.files.length > 0) return found;
  throw new TurtleboardError('bad-argument', `There is no .md file in ${paths.join(' or ')}.`);
}

/** The pictures that no page of their project names, apart from the pages in `except`. */
export function unusedElsewhere(pictures: string[], except: string[]): string[] {
  if (pictures.length === 0) return [];
  const skipped = new Set(except.map((file) => resolve(file)));
  const { files } = find([...except, ...pictures.map((file) => dirname(file))].map(projectOf), ANY_PAGE);
  let unused = pictures;
  for (const file of files.filter((each) => !skipped.has(resolve(each)))) {
    const text = decodeText(readBytes(file));
    unused = unused.filter((picture) => !text.includes(basename(picture)));
  }
  return unused;
}

export function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** A page's links must lead to its pictures from where the page really is. */
export function withoutLinks(path: string): string {
  const real = existsSync(path) ? realpathSync(path) : resolve(path);
  return real === resolve(path) ? path : relative('.', real) || '.';
}

/** The repository that a file is in, or else the current folder if it is in that, or else its own folder. */
function projectOf(file: string): string {
  const own = dirname(resolve(file));
  for (let folder = own; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
  }
  return own.startsWith(process.cwd() + sep) ? process.cwd() : own;
}

function find(paths: string[], wanted: RegExp): Found {
  const found: Found = { files: [], folders: [], unreadable: [] };
  const seen = new Set<string>();
  function visit(name: string): void {
    try {
      const stats = statSync(name, { throwIfNoEntry: false });
      if (!stats?.isDirectory() && !(stats?.isFile() && wanted.test(name))) return;
      const path = withoutLinks(name);
      if (seen.has(resolve(path))) return;
      seen.add(resolve(path));
      (stats.isFile() ? found.files : found.folders).push(path);
      for (const inside of stats.isFile() ? [] : readdirSync(path).sort()) {
        if (inside !== 'node_modules' && !inside.startsWith('.')) visit(join(path, inside));
      }
    } catch (error) {
      found.unreadable.push(fileError('read', name, error));
    }
  }
  paths.forEach(visit);
  return found;
}
