// A drawing keeps one number for the line that drew each thing. In a run of several files it holds the file's too.

/** More than a file of 1 MB can have. */
const LINES_IN_FILE = 2_000_000;

/** For file 0 it is the line itself. */
export function joinLine(file: number, line: number): number {
  return file * LINES_IN_FILE + line;
}

export function splitLine(joined: number): { file: number; line: number } {
  return { file: Math.floor(joined / LINES_IN_FILE), line: joined % LINES_IN_FILE };
}
