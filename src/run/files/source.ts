/** One of a user's files. `url` is what a stack calls it, and its lines end in \n. */
export interface UserFile {
  url: string;
  text: string;
  name: string;
}

/** A place in a user's files. Lines and columns are counted from 1. */
export interface SourceLocation {
  url: string;
  line?: number;
  column?: number;
}

/** More than a file of 1 MB can have. */
const LINES_IN_FILE = 2_000_000;

/** A drawing keeps one number for the line that drew each thing, which holds its file's too. File 0 adds nothing. */
export function joinLine(file: number, line: number): number {
  return file * LINES_IN_FILE + line;
}

export function splitLine(joined: number): { file: number; line: number } {
  return { file: Math.floor(joined / LINES_IN_FILE), line: joined % LINES_IN_FILE };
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

/** Code that cannot be read. */
export type SyntaxFault = SyntaxError & { unreadableAt: SourceLocation };

export function syntaxFault(message: string, unreadableAt: SourceLocation): SyntaxFault {
  return Object.assign(new SyntaxError(message.replace(/ \(\d+:\d+\)$/, '')), { unreadableAt });
}

/** For a fault that the engine found itself, which may count a line that was added after the file's last. */
export function syntaxFaultOn(line: number | undefined, file: UserFile, message: string): SyntaxFault {
  return syntaxFault(message, { url: file.url, line: line && Math.min(line, locationAt(file, Infinity).line) });
}
