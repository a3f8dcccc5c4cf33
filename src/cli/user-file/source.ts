import { isAbsolute, relative } from 'node:path';

/** One of a user's files, as it was read. */
export interface Source {
  url: string;
  path: string;
  text: string;
  /** The JavaScript that it became, if it got that far. */
  code?: string;
}

/** A line of one of them, counted from 1. */
export interface Place {
  url: string;
  line?: number;
}

/** A file's name from the present folder, or in full if it lies elsewhere. */
export function shortName(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}

export function lineMatching(text: string, matches: (line: string) => boolean): number | undefined {
  return text.split('\n').findIndex(matches) + 1 || undefined;
}
