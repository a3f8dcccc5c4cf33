import { describe, TurtleboardError } from '../error.ts';
import { decodeText } from '../text/decode.ts';
import { groupsOf } from './move-list/brackets.ts';
import { checkCount } from './move-list/count.ts';
import type { Entry } from './move-list/entry.ts';
import { checkHeadings, checkSameGame } from './move-list/games.ts';
import { readLines } from './move-list/lines.ts';
import { readList } from './move-list/list.ts';
import { checkNumbers } from './move-list/numbering.ts';
import { playEntries } from './move-list/play-entries.ts';
import { rowsOf } from './move-list/rows.ts';
import { type Line, linesOf } from './move-list/source.ts';
import { readTable } from './move-list/table.ts';
import { type Move, resolveGame } from './rules.ts';

const MOST_BYTES = 1024 * 1024;

/**
 * Reads moves from text or a file's bytes: "c2 d1 c4", JSON, a Python or JavaScript list, CSV or a Markdown table.
 * Titles and comments are passed over. Anything else that is not one game's moves is an error that names it.
 *
 * @example
 * parseMoves('c2 d1'); // [['c', 2], ['d', 1]]
 * parseMoves(await readFile('friday.csv'));
 */
export function parseMoves(text: string | Uint8Array): Move[] {
  const lines = linesOf(textOf(text));
  if (lines.every((line) => line.whole.trim() === '')) return [];
  checkHeadings(lines);
  const entries = readTable(lines) ?? readListOrLines(lines);
  checkSameGame(entries);
  const moves = playEntries(checkNumbers(entries), lines);
  checkCount(lines, entries);
  return moves;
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

function readListOrLines(lines: Line[]): Entry[] {
  const text = lines.map((line) => line.text).join('\n');
  const groups = groupsOf(text);
  return readList(lines, text, groups) ?? readLines([...rowsOf(lines, text, groups)], { text, groups });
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
