// All of this is told from the text, since to run every file would take seconds. A wrong guess is explained by its run.

import { hasDefaultExport, pathsNeeded } from '../../run/files/imports.ts';
import { type CodeFile, keyOfName, keyOfPath } from './code-file.ts';

export function looksLikeTheme(file: CodeFile): boolean {
  const isProgram = /export\s+default\s+(async\b|function\b|\(|\w+\s*=>)/.test(file.code);
  return hasDefaultExport(file) && !isProgram && /\b(tokens|defineTheme|reef)\b/.test(file.code);
}

/** Of files that came together, the one to draw: it has a default export, no other imports it, and themes go first. */
export function mainFileOf<File extends CodeFile>(files: readonly File[]): File {
  const imported = new Set(files.flatMap(pathsNeeded).map(keyOfPath));
  const rank = (file: File): number =>
    (hasDefaultExport(file) ? 4 : 0) + (imported.has(keyOfName(file.name)) ? 0 : 2) + (looksLikeTheme(file) ? 1 : 0);
  return files.toSorted((a, b) => rank(b) - rank(a))[0];
}
