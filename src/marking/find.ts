// Which of the files that were handed in are submissions, and which only serve one.

import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasDefaultExport, pathsMentioned } from '../run/files/imports.ts';
import { guessesAt, wrongKind } from '../run/files/names.ts';
import { modulesIn } from '../run/files/python-source.ts';
import { findFiles, readCode } from '../run/node/user-files.ts';
import { decodeText } from '../text/decode.ts';
import { badArgument } from '../turtle/arguments.ts';
import type { Row } from './row.ts';

export interface Submission {
  /** As the tutor would find it, through any zips: class.zip/ben/task.py. For a student with nothing to run, their file or folder. */
  file: string;
  /** Whose it is, as far as the names tell. */
  student: string;
  /** Why there is nothing to run, as a whole sentence that says what to do. */
  cause?: string;
}

export function findSubmissions(
  paths: string[],
  { kind, with: shared = [], except = [] }: { kind: Row['kind']; with?: string[]; except?: string[] },
): { submissions: Submission[]; parts: string[] } {
  const wanted = kind === 'theme' ? SCRIPT : kind === 'program' ? /\.pyw?$/i : /(?<!\.d)\.(m?[jt]s|pyw?)$/i;
  const others = [...shared, ...except].map(realPath);
  const files = findFiles(paths, wanted, (path) => isPythonClutter(path) || TEST_OR_CONFIG.test(path));
  const { submissions, parts } =
    kind === 'theme'
      ? findThemes(paths)
      : splitOffParts(
          files.filter((file) => !others.includes(realPath(file))),
          (file) => (SCRIPT.test(file) ? scriptImports(file) : pythonImports(file)),
          (code) => MAIN_GUARD.test(code) || hasDefaultExport({ code }),
        );
  return { submissions: submissions.map((file) => ({ file, student: parse(file).name })), parts };
}

interface Found {
  submissions: string[];
  /** Files that only serve a submission, as its imports. */
  parts: string[];
}

const SCRIPT = /(?<!\.d)\.m?[jt]s$/i;
const TEST_OR_CONFIG = /\.(test|spec|config)\.([\w.-]+\.)?m?[jt]s$/i;
const MAIN_GUARD = /^if\W+__name__\s*==\s*['"]__main__/m;
/** A student's own turtle.py or random.py is a program that was badly named, and is not what others import. */
const STANDARD_MODULE = /^(turtle|random|math|time)(\.|$)/;
/** What a program is handed in as by mistake. */
const WRAPPED = /\.(pyw?\.\w+|ipynb|zip|7z|rar|tar|gz)$/i;

const isPythonClutter = (path: string) =>
  /^(__pycache__|__init__\.py|site-packages)$/.test(basename(path)) ||
  ['pyvenv.cfg', 'conda-meta'].some((sign) => existsSync(join(path, sign)));

/** The .ts and .js files that are named, and those in the folders that are named. */
export function findThemes(paths: string[]): Found {
  const files = findFiles(paths, SCRIPT, (path) => TEST_OR_CONFIG.test(path));
  const other = paths.find((path) => files.includes(path) && !(SCRIPT.test(path) && statSync(path).isFile()));
  if (other !== undefined) throw wrongKind(other, 'a theme');
  if (files.length === 0) throw badArgument(`There is no .ts or .js file in ${paths.join(' or ')}.`);
  return splitOffParts(files, scriptImports, (code) => hasDefaultExport({ code }));
}

/** The Python files in a folder. `strays` may be a student's work, but hold nothing to run. */
export function findPrograms(folder: string): Found & { strays: string[] } {
  const all = findFiles([folder], /./, isPythonClutter);
  const files = findFiles([folder], /\.pyw?$/i, isPythonClutter);
  const wrapped = all.filter((path) => WRAPPED.test(path));
  if (files.length === 0) {
    const advice = wrapped[0]
      ? `Unpack or rename ${wrapped[0]} first.`
      : 'Name one .ts or .js file, or give a folder of themes to check-theme.';
    throw badArgument(`There is no .py file in ${folder}. ${advice}`);
  }
  const topOf = (path: string): string => join(folder, relative(folder, path).split(sep)[0]);
  const reported = new Set([...files, ...wrapped].map(topOf));
  const folders = new Set(all.filter((path) => topOf(path) !== path).map(topOf));
  const strays = [...wrapped, ...[...folders].filter((top) => !reported.has(top))];
  return { ...splitOffParts(files, pythonImports, (code) => MAIN_GUARD.test(code)), strays };
}

/** The code is read and not run, so that the parts of a broken submission are still known as its parts. */
function splitOffParts(
  files: string[],
  importsOf: (file: string) => string[],
  isMain: (code: string) => boolean,
): Found {
  const sources = files.map((file) => {
    const path = realPath(file);
    return { file, path, isMain: isMain(codeIn(path)), imports: new Set(importsOf(path).map(realPath)) };
  });
  // Of two files that import each other, only one that says it is the main one makes the other its part.
  const isPart = ({ path, isMain, imports }: (typeof sources)[number]) =>
    !isMain && sources.some((user) => user.imports.has(path) && (user.isMain || !imports.has(user.path)));
  const parts = sources.filter(isPart).map(({ file }) => file);
  if (parts.length === files.length) return { submissions: files, parts: [] };
  return { submissions: files.filter((file) => !parts.includes(file)), parts };
}

function scriptImports(file: string): string[] {
  return pathsMentioned(codeIn(file)).flatMap((specifier) => {
    const guesses = guessesAt(new URL(specifier, pathToFileURL(file))).map(realPath);
    return guesses.find((path) => SCRIPT.test(path) && existsSync(path)) ?? [];
  });
}

/** Each path that a program's imports, and theirs, could mean. */
export function pythonImports(program: string): string[] {
  const paths = new Set([program]);
  for (const file of paths) {
    for (const module of modulesIn(codeIn(file)).filter((name) => !STANDARD_MODULE.test(name))) {
      const dots = module.search(/[^.]|$/);
      let path = dots > 0 ? join(file, '../'.repeat(dots)) : dirname(program);
      for (const part of module.split('.').filter(Boolean)) {
        path = join(path, part);
        paths.add(`${path}.py`).add(join(path, '__init__.py'));
      }
    }
  }
  return [...paths].slice(1);
}

/** A file that cannot be read counts as empty here. Its row says why, once it is run. */
function codeIn(file: string): string {
  try {
    return decodeText(readCode(file));
  } catch {
    return '';
  }
}

function realPath(path: string | URL): string {
  try {
    return realpathSync(path);
  } catch {
    return String(path);
  }
}
