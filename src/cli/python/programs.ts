import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { TurtleboardError } from '../../error.ts';
import { findFiles } from '../marking/find-files.ts';
import { textOf } from '../read-input.ts';
import { pathsImported } from './imports.ts';

const MAIN_GUARD = /^if\W+__name__\s*==\s*['"]__main__/m;

const isClutter = (path: string) =>
  /^(__pycache__|__init__\.py|site-packages)$/.test(basename(path)) ||
  ['pyvenv.cfg', 'conda-meta'].some((sign) => existsSync(join(path, sign)));

/** The Python files in a folder: the programs, and the parts, which only serve a program as its imports. */
export async function findPrograms(folder: string): Promise<{ programs: string[]; parts: string[] }> {
  const files = findFiles([folder], /\.py$/i, isClutter);
  if (files.length === 0) {
    const message = `There is no .py file in ${folder}. Name one .ts or .js file, or give a folder of themes to check-theme.`;
    throw new TurtleboardError('bad-argument', message);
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
  return { programs: files.filter((file) => !parts.includes(file)), parts };
}
