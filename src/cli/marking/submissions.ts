import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { TurtleboardError } from '../../error.ts';
import { decodeText } from '../../text/decode.ts';
import { guessesAt } from '../../user-code/guess-file.ts';
import { fileError } from '../file-error.ts';
import { readInput } from '../read-input.ts';

const PROGRAM = /(?<!\.d)\.m?[jt]s$/i;
const COMMENT = /^\s*\/\/.*|^\s*\/\*[\s\S]*?\*\//gm;
const DEFAULT_EXPORT = /\bexport\s+default\b|\bexport\s*\{[^}]*\bdefault\s*[,}]/;
const RELATIVE_IMPORT = /\b(?:from|import)[\s(]*['"`](\.{1,2}(?:\/[^'"`\n]*)?)['"`]/g;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The files to check: those named, and those in the folders named, but for the ones that only serve another. */
export async function findSubmissions(paths: string[]): Promise<string[]> {
  const seen = new Set<string>();
  const files = paths.flatMap((path) => filesAt(path, seen));
  const imported = new Set<string>();
  const exporting = new Set<string>();
  // The text is read, not run, so that the parts of a broken submission are still known as its parts.
  for (const file of files) {
    const text = (await readInput(file).then(decodeText, () => '')).replace(COMMENT, '');
    if (DEFAULT_EXPORT.test(text)) exporting.add(file);
    for (const [, specifier] of text.matchAll(RELATIVE_IMPORT)) {
      const meant = fileImported(specifier, file);
      if (meant && meant !== realPath(file)) imported.add(meant);
    }
  }
  const submissions = files.filter((file) => exporting.has(file) || !imported.has(realPath(file) ?? file));
  if (files.length > 0) return submissions.length > 0 ? submissions : files;
  throw new TurtleboardError('bad-argument', `There is no .ts or .js file in ${paths.join(' or ')}.`);
}

function filesAt(path: string, seen: Set<string>, isNamed = true): string[] {
  try {
    const real = realpathSync(path);
    const found = statSync(real);
    if (!found.isDirectory() && !(found.isFile() && PROGRAM.test(path))) {
      if (isNamed) throw new Error('a theme must be a .ts or .js file');
      return [];
    }
    if (seen.has(real)) return [];
    seen.add(real);
    if (found.isFile()) return [path];
    const names = readdirSync(path).filter((name) => name !== 'node_modules' && !name.startsWith('.'));
    return names.sort(byName).flatMap((name) => filesAt(join(path, name), seen, false));
  } catch (error) {
    if (isNamed) throw fileError('read', path, error);
    // What cannot be read gets a row that says so, and does not stop the rest.
    return PROGRAM.test(path) || (error as NodeJS.ErrnoException).code === 'EACCES' ? [path] : [];
  }
}

function fileImported(specifier: string, importer: string): string | undefined {
  const guesses = guessesAt(new URL(specifier, pathToFileURL(realPath(importer) ?? importer)));
  return guesses.map(realPath).find((path) => path !== undefined && PROGRAM.test(path));
}

function realPath(path: string | URL): string | undefined {
  try {
    return realpathSync(path instanceof URL ? fileURLToPath(path) : path);
  } catch {
    return undefined;
  }
}
