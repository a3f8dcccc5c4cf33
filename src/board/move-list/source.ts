import { withoutComments } from './comments.ts';

/** One line of a move list, counted from 1. */
export interface Line {
  number: number;
  /** The line as it was written. */
  whole: string;
  /** The line without its comments. */
  text: string;
}

/** What a program prints to color its output, which a saved log keeps. */
const TERMINAL_CODE = new RegExp(`${'\x1b'}(?:\\[[\\d;:?]*[A-Za-z]|\\(B)`, 'g');

/** The lines of a text, ready for any of the grammars. */
export function linesOf(text: string): Line[] {
  const plain = plainText(text);
  const bare = withoutComments(plain).split('\n');
  return plain.split('\n').map((whole, index) => ({ number: index + 1, whole, text: bare[index] }));
}

/** The lines of a piece of text that has no comments, and starts on line `first`. */
export function numbered(text: string, first: number): Line[] {
  return text.split('\n').map((line, index) => ({ number: first + index, whole: line, text: line }));
}

/** Undoes what word processors, mail and other systems do to quotes, spaces and lines. */
function plainText(text: string): string {
  return text
    .replace(TERMINAL_CODE, '')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\x1a', '')
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[！-～…]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‘’‚′´]/g, "'")
    .replace(/[“”„″«»]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/^>+ /gm, '');
}
