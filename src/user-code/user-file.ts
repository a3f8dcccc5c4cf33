/** One of a user's files. `url` is what a stack calls it, and its lines end in \n. */
export interface UserFile {
  url: string;
  text: string;
}

/** A place in a user's files. Lines and columns are counted from 1. */
export interface SourceLocation {
  url: string;
  line?: number;
  column?: number;
}

export function lineMatching(text: string, matches: (line: string) => boolean): number | undefined {
  return text.split('\n').findIndex(matches) + 1 || undefined;
}

export function lineOfExport(text: string): number | undefined {
  return lineMatching(text, (line) => !/^\s*\/?[/*]/.test(line) && /\bexport\s+default\b/.test(line));
}

/** The line and column that lie so many characters into a file. Past its last word, they are that word's end. */
export function locationAt({ url, text }: UserFile, offset: number): Required<SourceLocation> {
  const before = text.trimEnd().slice(0, offset).split('\n');
  return { url, line: before.length, column: before[before.length - 1].length + 1 };
}
