import { realpathSync, statSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { TurtleboardError } from '../../error.ts';
import { hasDefaultExport, pathsMentioned } from '../../run/files/imports.ts';
import { guessesAt, wrongKind } from '../../run/files/names.ts';
import { textOf } from '../read-input.ts';
import { findFiles } from './find-files.ts';

const PROGRAM = /(?<!\.d)\.m?[jt]s$/i;
const TEST_OR_CONFIG = /\.(test|spec|config)\.([\w.-]+\.)?m?[jt]s$/i;

/** The files to check: those named, and those in the folders named, but for the ones that only serve another. */
export async function findSubmissions(paths: string[]): Promise<string[]> {
  const files = findFiles(paths, PROGRAM, (path) => TEST_OR_CONFIG.test(path));
  const stranger = paths.find((path) => files.includes(path) && !(PROGRAM.test(path) && statSync(path).isFile()));
  if (stranger !== undefined) throw wrongKind(stranger, 'a theme');
  const imported = new Set<string>();
  const exporting = new Set<string>();
  // The text is read, not run, so that the parts of a broken submission are still known as its parts.
  for (const file of files) {
    const code = await textOf(file);
    if (hasDefaultExport({ code })) exporting.add(file);
    for (const specifier of pathsMentioned(code)) {
      const meant = fileImported(specifier, file);
      if (meant && meant !== realPath(file)) imported.add(meant);
    }
  }
  const submissions = files.filter((file) => exporting.has(file) || !imported.has(realPath(file) ?? file));
  if (files.length > 0) return submissions.length > 0 ? submissions : files;
  throw new TurtleboardError('bad-argument', `There is no .ts or .js file in ${paths.join(' or ')}.`);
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
