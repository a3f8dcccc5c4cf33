import { existsSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { TurtleboardError } from '../../error.ts';
import { findFiles } from '../marking/find-files.ts';
import { textOf } from '../read-input.ts';
import { pathsImported } from './imports.ts';

const MAIN_GUARD = /^if\W+__name__\s*==\s*['"]__main__/m;

const PYTHON = /\.py$/i;
/** What a program is handed in as by mistake. */
const WRAPPED = /\.(py\.\w+|pyw|ipynb|zip|7z|rar|tar|gz)$/i;

const isClutter = (path: string) =>
  /^(__pycache__|__init__\.py|site-packages)$/.test(basename(path)) ||
  ['pyvenv.cfg', 'conda-meta'].some((sign) => existsSync(join(path, sign)));

interface Found {
  programs: string[];
  /** Python files that only serve a program as its imports. */
  parts: string[];
  /** Files and folders that may be a student's work, but hold nothing to run. */
  strays: string[];
}

export async function findPrograms(folder: string): Promise<Found> {
  const files = findFiles([folder], PYTHON, isClutter);
  const strays = straysIn(folder, files);
  if (files.length === 0) {
    const advice = strays.some((path) => WRAPPED.test(path))
      ? `Unpack or rename ${strays.find((path) => WRAPPED.test(path))} first.`
      : 'Name one .ts or .js file, or give a folder of themes to check-theme.';
    throw new TurtleboardError('bad-argument', `There is no .py file in ${folder}. ${advice}`);
  }
  const imports = new Map<string, string[]>();
  for (const file of files) imports.set(file, await pathsImported(file));
  const uses = (user: string, used: string) => imports.get(user)?.includes(used);
  const parts: string[] = [];
  for (const file of files) {
    // Of files that import each other, there is no telling which is the program.
    const isServing = files.some((other) => uses(other, file) && !uses(file, other));
    if (isServing && !MAIN_GUARD.test(await textOf(file))) parts.push(file);
  }
  return { programs: files.filter((file) => !parts.includes(file)), parts, strays };
}

function straysIn(folder: string, files: string[]): string[] {
  const topOf = (path: string): string => join(folder, relative(folder, path).split(sep)[0]);
  const others = findFiles([folder], /./, isClutter);
  const wrapped = others.filter((path) => WRAPPED.test(path));
  const told = new Set([...files, ...wrapped].map(topOf));
  const folders = others.filter((path) => topOf(path) !== path).map(topOf);
  return [...wrapped, ...new Set(folders.filter((top) => !told.has(top)))];
}
