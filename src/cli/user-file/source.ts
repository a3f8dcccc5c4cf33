import { isAbsolute, relative } from 'node:path';
import type { UserFile } from '../../user-code/user-file.ts';

/** One of a user's files, as it was read. */
export interface Source extends UserFile {
  path: string;
  /** The JavaScript that it became, if it got that far. */
  code?: string;
}

/** A file's name from the present folder, or in full if it lies elsewhere. */
export function shortName(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}

/** What an import may mean, likeliest first. As in TypeScript, ./shapes and ./shapes.js can both mean shapes.ts. */
export function guessesAt({ href }: URL): URL[] {
  const endings = ['.ts', '.js', '/index.ts', '/index.js'];
  const guesses = [href, href.replace(/js$/, 'ts'), ...endings.map((ending) => href.replace(/\/$/, '') + ending)];
  return guesses.map((guess) => new URL(guess));
}
