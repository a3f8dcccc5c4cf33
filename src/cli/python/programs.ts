import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { TurtleboardError } from '../../error.ts';
import { modulesIn } from '../../run/files/python-imports.ts';
import { findFiles } from '../marking/find-files.ts';
import { textOf } from '../read-input.ts';

const MAIN_GUARD = /^if\W+__name__\s*==\s*['"]__main__/m;

/** A student's own turtle.py or random.py is a program that was badly named, and is not what others import. */
const NOT_OWN = /^(turtle|random|math|time)(\.|$)/;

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

/** Each path that a program's imports, and theirs, could mean. It is read and not run, so it may be broken. */
export async function pathsImported(program: string): Promise<string[]> {
  const paths = new Set([join(program)]);
  for (const file of paths) {
    for (const module of modulesIn(await textOf(file)).filter((name) => !NOT_OWN.test(name))) {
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

function straysIn(folder: string, files: string[]): string[] {
  const topOf = (path: string): string => join(folder, relative(folder, path).split(sep)[0]);
  const others = findFiles([folder], /./, isClutter);
  const wrapped = others.filter((path) => WRAPPED.test(path));
  const told = new Set([...files, ...wrapped].map(topOf));
  const folders = others.filter((path) => topOf(path) !== path).map(topOf);
  return [...wrapped, ...new Set(folders.filter((top) => !told.has(top)))];
}
