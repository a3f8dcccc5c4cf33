import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { TurtleboardError } from '../../error.ts';
import { fileError } from '../../file-error.ts';
import { decodeText } from '../../text/decode.ts';
import { print } from '../terminal.ts';
import { checkDestination, writeAtomically } from '../write-file.ts';
import { findMarkdown, readBytes, unusedElsewhere, withoutLinks } from './find-pages.ts';
import { filesIn, ownerOf } from './own-files.ts';
import { type Refreshed, refreshed, type Settings } from './refresh.ts';

/** A file to write, or with no content to remove. */
interface Change {
  file: string;
  content?: string;
  isNew?: boolean;
}

type Page = Refreshed & { file: string; old: string };

/** All that is out of date. Pictures come first and removals last, so that a failure leaves no page with a gap. */
export function planChanges(
  paths: string[],
  { out, ...rest }: Settings,
): { changes: Change[]; missing: string[]; count: number; skipped: number } {
  const { files, folders } = findMarkdown(paths);
  const settings = { ...rest, out: out && join(withoutLinks(dirname(out)), basename(out)) };
  const pages = files.map((file): Page => {
    const old = readDocument(file);
    return { file, old, ...refreshed(file, old, settings) };
  });
  const faults = pages.flatMap((page) => page.faults);
  if (faults.length > 0) {
    throw new TurtleboardError(
      faults[0].code,
      `${faults.map(({ message }) => message).join('\n')}\nNothing was changed.`,
    );
  }
  const pictures = pages
    .flatMap((page) => [...page.pictures])
    .flatMap(([file, content]): Change[] => {
      if (!existsSync(file)) return [{ file, content, isNew: true }];
      return statSync(file).isFile() && readFileSync(file, 'utf8') === content ? [] : [{ file, content }];
    });
  const texts = pages.filter(({ text, old }) => text !== old).map(({ file, text }) => ({ file, content: text }));
  const missing = pages.flatMap((page) => page.undrawn).filter((file) => !existsSync(file));
  const count = pages.reduce((sum, page) => sum + page.count, 0);
  const stale = unusedElsewhere(staleFiles(pages, paths.map(withoutLinks), folders), files);
  return {
    changes: [...pictures, ...texts, ...stale.map((file) => ({ file }))],
    missing,
    count,
    skipped: pages.reduce((sum, page) => sum + page.skipped, 0),
  };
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

/** Ours, shown by none of these pages, and drawn for one of them or for one that has gone from among them. */
function staleFiles(pages: Page[], paths: string[], searched: string[]): string[] {
  const documents = new Set(pages.map(({ file }) => resolve(file)));
  const shown = new Set(pages.flatMap((page) => page.shown));
  const wanted = new Set(pages.flatMap((page) => [...page.pictures.keys()]).map((file) => resolve(file)));
  const folders = new Set([
    ...pages.map(({ folder }) => folder),
    ...searched.filter((path) => basename(path) === 'pictures'),
  ]);
  return [...new Set([...[...folders].flatMap(filesIn), ...shown])].filter((file) => {
    const owner = !wanted.has(resolve(file)) && ownerOf(file);
    if (!owner || pages.some(({ text }) => text.includes(basename(file)))) return false;
    const wasAmongThem = shown.has(file) || paths.some((path) => owner.startsWith(resolve(path) + sep));
    return documents.has(owner) || (wasAmongThem && !existsSync(owner));
  });
}

/** Only UTF-8 can be written back with every other byte as it was. */
function readDocument(file: string): string {
  const bytes = readBytes(file);
  const text = bytes.toString();
  if (bytes.equals(Buffer.from(text)) || !decodeText(bytes).includes('turtleboard')) return text;
  throw fileError('read', file, 'it is not in UTF-8. Save it so, and try again');
}
