import { isAbsolute, relative } from 'node:path';
import type { UserFile } from '../../user-code/user-file.ts';

/** One of a user's files, as it was read. */
export interface Source extends UserFile {
  path: string;
  /** The JavaScript that it became, if it got that far. */
  code?: string;
}

/** Node caches a module by its address, so each run gives the user's files a new ending, and reads them afresh. */
export const markOfRun = (run: number): string => `?run=${run}`;

export function isUsers(url: string): boolean {
  return /^file:.*\?run=\d+$/.test(url);
}

/** A file's name from the present folder, or in full if it lies elsewhere. */
export function shortName(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}
