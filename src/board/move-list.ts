import { describe, TurtleboardError } from '../error.ts';
import { decodeText } from '../text/decode.ts';
import { readBrackets } from './move-list/brackets.ts';
import { withoutComments } from './move-list/comments.ts';
import type { Entry } from './move-list/entry.ts';
import { readLines } from './move-list/lines.ts';
import { readTable } from './move-list/table.ts';
import { type Move, play, resolveGame } from './rules.ts';

const MOST_BYTES = 1024 * 1024;

/** What a program prints to color its output, which a saved log keeps. */
const TERMINAL_CODE = new RegExp(`${'\x1b'}(?:\\[[\\d;:?]*[A-Za-z]|\\(B)`, 'g');

/**
 * Reads moves from text or a file's bytes: "c2 d1 c4", JSON, a Python or JavaScript list, CSV or a Markdown table.
 * Titles and comments are passed over. A bad move never is: the error gives its number and the cause.
 *
 * @example
 * parseMoves('c2 d1'); // [['c', 2], ['d', 1]]
 * parseMoves(await readFile('friday.csv'));
 */
export function parseMoves(text: string | Uint8Array): Move[] {
  const plain = plainText(textOf(text));
  if (plain.trim() === '') return [];
  const code = withoutComments(plain);
  return play(pairs(readTable(plain) ?? readBrackets(code) ?? readLines(code))).moves;
}

/**
 * Writes moves in the short form that `parseMoves` reads back. No moves make the empty text.
 *
 * @example
 * formatMoves([['c', 2], ['d', 1]]); // 'c2 d1'
 */
export function formatMoves(moves: readonly Move[]): string {
  return resolveGame(moves)
    .moves.map((move) => move.join(''))
    .join(' ');
}

function textOf(input: string | Uint8Array): string {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    const message = `parseMoves() needs a text such as "c2 d1" or a file's bytes, but got ${describe(input)}.`;
    throw new TurtleboardError('bad-argument', message);
  }
  if (input.length > MOST_BYTES || (typeof input === 'string' && new TextEncoder().encode(input).length > MOST_BYTES)) {
    throw new TurtleboardError('too-large', 'A move list can be at most 1 MB, and this one is larger.');
  }
  const text = typeof input === 'string' ? input : decodeText(input);
  if (text.includes('\0') || text.startsWith('%PDF-') || text.startsWith('{\\rtf')) {
    const message = 'This is not plain text, so it cannot be read as a move list. Save it as CSV or as text first.';
    throw new TurtleboardError('bad-move-list', message);
  }
  return text;
}

/** Undoes what word processors and other systems do to quotes, spaces and line ends. */
function plainText(text: string): string {
  return text
    .replace(TERMINAL_CODE, '')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\x1a', '')
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‘’‚′´]/g, "'")
    .replace(/[“”„″«»]/g, '"')
    .replace(/[‐-―−]/g, '-');
}

function* pairs(entries: Iterable<Entry>): Generator<unknown> {
  let number = 0;
  for (const entry of entries) {
    number++;
    if ('fault' in entry) throw new TurtleboardError('bad-move', `Move ${number}: ${entry.fault}`);
    const token = entry.token.trim();
    // Spreadsheets write 2 as 2.0 or 2,00.
    const whole = /^(\d{1,9})(?:[.,]0+)?$/.exec(token);
    yield [entry.column.trim().toLowerCase(), whole ? Number(whole[1]) : token];
  }
}
