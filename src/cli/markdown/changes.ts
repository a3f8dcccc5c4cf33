import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { TurtleboardError } from '../../error.ts';
import { fileError } from '../../file-error.ts';
import { findFiles } from '../../run/node/user-files.ts';
import { decodeText } from '../../text/decode.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { print } from '../terminal.ts';
import { checkDestination, writeAtomically } from '../write-file.ts';
import { drawPage, ownerOf, type Page, type Settings } from './draw-page.ts';

/** A file to write, or with no content to remove. */
interface Change {
  file: string;
  content?: string;
  isNew?: boolean;
}

const MARKDOWN = /\.(md|markdown)$/i;
const ANY_PAGE = /\.(md|markdown|mdx|[qr]md|html?|rst|adoc|ipynb|tex|vue|svelte|astro|[jt]sx|css)$/i;

/** All that is out of date. Pictures come first and removals last, so that a failure leaves no page with a gap. */
export function planChanges(
  paths: string[],
  { out, ...rest }: Settings,
): { changes: Change[]; missing: string[]; count: number; skipped: number } {
  const files = findPages(paths);
  const settings = { ...rest, out: out && join(withoutLinks(dirname(out)), basename(out)) };
  const pages = files.map((file) => drawPage(file, readDocument(file), settings));
  const faults = pages.flatMap((page) => page.faults);
  if (faults.length > 0) throw new TurtleboardError('bad-spec', `${faults.join('\n')}\nNothing was changed.`);
  const pictures = pages
    .flatMap((page) => [...page.pictures])
    .flatMap(([file, content]): Change[] => {
      if (!existsSync(file)) return [{ file, content, isNew: true }];
      return statSync(file).isFile() && readFileSync(file, 'utf8') === content ? [] : [{ file, content }];
    });
  const texts = pages.filter(({ text, old }) => text !== old).map(({ file, text }) => ({ file, content: text }));
  const missing = pages.flatMap((page) => page.undrawn).filter((file) => !existsSync(file));
  const count = pages.reduce((sum, page) => sum + page.count, 0);
  const skipped = pages.reduce((sum, page) => sum + page.skipped, 0);
  const removals = unusedElsewhere(staleFiles(pages, paths.map(withoutLinks)), files).map((file) => ({ file }));
  return { changes: [...pictures, ...texts, ...removals], missing, count, skipped };
}

function findPages(paths: string[]): string[] {
  const files = findFiles(paths, MARKDOWN);
  const other = paths.find((path) => files.includes(path) && !(MARKDOWN.test(path) && statSync(path).isFile()));
  if (other !== undefined) throw fileError('read', other, 'it must be a .md file, or a folder');
  if (files.length === 0) throw badArgument(`There is no .md file in ${paths.join(' or ')}.`);
  return files.map(withoutLinks);
}

export function makeChanges(changes: Change[]): void {
  const written = changes.filter(({ content }) => content !== undefined);
  for (const { file, isNew } of written) if (!isNew) checkDestination(file);
  for (const { file, content } of changes) {
    try {
      if (content === undefined) rmSync(file);
      else mkdirSync(dirname(file), { recursive: true });
    } catch (error) {
      throw fileError('write', file, error);
    }
    if (content !== undefined) writeAtomically(file, content);
    print(`${content === undefined ? 'Removed' : 'Saved'} ${file}`);
  }
}

/** Pictures that none of these pages shows, and that were drawn for one of them, or for a deleted page beside them. */
function staleFiles(pages: Page[], paths: string[]): string[] {
  const documents = new Set(pages.map(({ file }) => resolve(file)));
  const shown = new Set(pages.flatMap((page) => page.shown));
  const wanted = new Set(pages.flatMap((page) => [...page.pictures.keys()]).map((file) => resolve(file)));
  const searched = findFiles(paths, /\.svg$/).map((file) => withoutLinks(dirname(file)));
  const folders = [...pages.map(({ folder }) => folder), ...searched.filter((path) => basename(path) === 'pictures')];
  return [...new Set([...[...new Set(folders)].flatMap(filesIn), ...shown])].filter((file) => {
    const owner = !wanted.has(resolve(file)) && ownerOf(file);
    if (!owner || pages.some(({ text }) => text.includes(basename(file)))) return false;
    const wasAmongThem = shown.has(file) || paths.some((path) => owner.startsWith(resolve(path) + sep));
    return documents.has(owner) || (wasAmongThem && !existsSync(owner));
  });
}

function filesIn(folder: string): string[] {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** Only UTF-8 can be written back with every other byte as it was. */
function readDocument(file: string): string {
  const bytes = readBytes(file);
  const text = bytes.toString();
  if (bytes.equals(Buffer.from(text)) || !decodeText(bytes).includes('turtleboard')) return text;
  throw fileError('read', file, 'it is not in UTF-8. Save it so, and try again');
}

/** The pictures that no page of their project names, apart from the pages in `except`. */
function unusedElsewhere(pictures: string[], except: string[]): string[] {
  if (pictures.length === 0) return [];
  const skipped = new Set(except.map((file) => resolve(file)));
  const projects = [...except, ...pictures.map((file) => dirname(file))].map(projectOf);
  const pages = findFiles(projects.filter(existsSync), ANY_PAGE).map(withoutLinks);
  let unused = pictures;
  for (const file of pages.filter((each) => ANY_PAGE.test(each) && !skipped.has(resolve(each)))) {
    const text = decodeText(readBytes(file));
    unused = unused.filter((picture) => !text.includes(basename(picture)));
  }
  return unused;
}

function readBytes(file: string): Buffer {
  try {
    // A link that leads nowhere is an empty page.
    return statSync(file, { throwIfNoEntry: false }) ? readFileSync(file) : Buffer.alloc(0);
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** A page's links must lead to its pictures from where the page really is. */
function withoutLinks(path: string): string {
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
