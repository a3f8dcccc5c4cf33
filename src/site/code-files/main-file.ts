// All of this is told from the text, since to run every file would take seconds. A wrong guess is explained by its run.

import { hasDefaultExport, pathsNeeded } from '../../run/files/imports.ts';
import { LOADED_MODULES } from '../../run/files/python-source.ts';
import { type CodeFile, isPython, keyOfName, keyOfPath } from './code-file.ts';

export function looksLikeTheme(file: CodeFile): boolean {
  if (isPython(file)) return /^def play_game\b/m.test(file.code);
  const isProgram = /export\s+default\s+(async\b|function\b|\(|\w+\s*=>)/.test(file.code);
  return hasDefaultExport(file) && !isProgram && /\b(tokens|defineTheme|reef)\b/.test(file.code);
}

/** Of files that came together, the one to draw: it has a default export, no other imports it, and themes go first. */
export function mainFileOf<File extends CodeFile>(files: readonly File[]): File {
  const imported = new Set(
    [...files.flatMap(pathsNeeded), ...Array.from(LOADED_MODULES, (name) => `${name}.py`)].map(keyOfPath),
  );
  const rank = (file: File): number =>
    (hasDefaultExport(file) ? 4 : 0) + (imported.has(keyOfName(file.name)) ? 0 : 2) + (looksLikeTheme(file) ? 1 : 0);
  return files.toSorted((a, b) => rank(b) - rank(a))[0];
}

/** Lines that only one of the languages has. */
const PYTHON_LINE = /^[ \t]*(from [\w.]+ import\b|import (turtle|math|random|time)\b[^'"\n]*$|def \w+ ?\(.*:)/m;
const SCRIPT_LINE = /^[ \t]*(export (default|const|function)\b|import .* from ['"])/m;

/** Whether a file is in Python though its name says JavaScript, or the other way round. */
export function isInOtherLanguage(file: CodeFile): boolean {
  const [own, other] = isPython(file) ? [PYTHON_LINE, SCRIPT_LINE] : [SCRIPT_LINE, PYTHON_LINE];
  const code = file.code.replace(/\/\*.*?\*\//gs, '');
  return other.test(code) && !own.test(code);
}
