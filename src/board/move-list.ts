import { checkOptions, describe, oneOf, quote, TurtleboardError } from '../error.ts';
import { decodeText } from '../text/decode.ts';
import { counted } from '../text/plural.ts';
import { parseBrackets } from './move-list/brackets.ts';
import { type Entry, ListError, twoGames } from './move-list/entry.ts';
import { type Line, linesOf } from './move-list/lines.ts';
import { readList } from './move-list/list.ts';
import { readRows } from './move-list/rows.ts';
import { readTable } from './move-list/table.ts';
import { type Move, play, resolveGame } from './rules.ts';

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
  checkOneName(lines.flatMap(headingsIn));
  const code = parseBrackets(lines.map((line) => line.text).join('\n'));
  const entries = readTable(lines) ?? readList(lines, code) ?? readRows(lines, code);
  if (!entries && lines.some((line) => countIn(line) === 0)) return [];
  if (!entries) {
    throw new TurtleboardError('bad-move-list', 'No moves were found. Write each as a column and a token: c2 d1 c4.');
  }
  checkOneName(entries);
  const moves = playEntries(entries, lines);
  checkCount(lines, entries);
  return moves;
}

/**
 * Writes moves as text that `parseMoves` reads back: in the plain short form, or as a Python list.
 * A number in place of the options is passed over, so `games.map(formatMoves)` works.
 *
 * @example
 * formatMoves([['c', 2], ['d', 1]]); // 'c2 d1'
 * formatMoves([['c', 2], ['d', 1]], { as: 'python' }); // "[['c', 2], ['d', 1]]"
 */
export function formatMoves(moves: readonly Move[], options: { as?: 'plain' | 'python' } | number = {}): string {
  const given = typeof options === 'number' ? {} : options;
  checkOptions('formatMoves', given, ['as']);
  const form = oneOf("formatMoves()'s as", given.as ?? 'plain', ['plain', 'python']);
  const played = resolveGame(moves).moves;
  if (form === 'plain') return played.map((move) => move.join('')).join(' ');
  return `[${played.map(([column, token]) => `['${column}', ${token}]`).join(', ')}]`;
}

/** The Python list, with six moves to a line. Each later line starts with a space, so the moves line up. */
export function pythonLines(moves: readonly Move[]): string[] {
  return formatMoves(moves, { as: 'python' }).match(/(?:[^\]]*\]+,?){1,6}/g) as string[];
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

/** "Game 2", "Match B" or "game": 2, where it opens a line or a cell and no sentence runs on from it. */
const HEADING =
  /(?:^|[,;|\t{]| {2})[^\p{L}\d]{0,9}(?:game|match)(?:["']?:|[ _])? ?#?(\d+|(?<= )(?:[a-z]|one|two|three))(?= ?(?:[^\w ]|$)| {2}| of )/giu;

function headingsIn({ text, number }: Line): Entry[] {
  return Array.from(text.matchAll(HEADING), ([, name]) => ({ line: number, game: name }));
}

/** Refuses headings, or moves, that name different games. */
function checkOneName(entries: Entry[]): void {
  const named = entries.filter((entry) => entry.game);
  const other = named.find(({ game }) => game?.toLowerCase() !== named[0].game?.toLowerCase());
  if (other) throw twoGames(`Game ${other.game}`, other.line);
}

/** Plays the entries in order, and refuses the first bad one by its number and, among several lines, its line. */
function playEntries(entries: Entry[], lines: Line[]): Move[] {
  let line = 1;
  function* pairs(): Generator<unknown> {
    for (const [index, entry] of checkNumbers(entries).entries()) {
      const { fault, column = '', token = '' } = entry;
      line = entry.line;
      if (fault) throw new TurtleboardError('bad-move', `Move ${index + 1}: ${fault}`);
      // Spreadsheets write 2 as 2.0 or 2,00.
      const whole = /^(\d{1,9})(?:[.,]0+)?$/.exec(token.trim());
      yield [column.trim().toLowerCase(), whole ? Number(whole[1]) : token.trim()];
    }
  }
  try {
    return play(pairs()).moves;
  } catch (error) {
    if (!(error instanceof TurtleboardError) || !lines.slice(1).some(({ whole }) => whole)) throw error;
    const text = quote(lines[line - 1].whole.trim());
    const shown = error.message.includes(text) ? '' : `: ${text}`;
    throw new ListError(error.code, `${error.message} See line ${line} of the list${shown}.`, line);
  }
}

/** How many moves a number may stand for: one, or a round of two or four players. */
const STRIDES = [1, 2, 4];

/** The entries, with a fault in place of the first move whose own number is out of step. */
function checkNumbers(entries: Entry[]): Entry[] {
  const [first, ...later] = entries;
  if (!first) return entries;
  // In "1 c4 a2" the 1 is a token that has lost its column.
  const isAlone = later.every((entry) => !entry.fault && entry.number === undefined);
  if (isAlone && first.number === 1 && first.numbering === 'bare') return [{ line: first.line, token: '1' }];
  const start = first.number === 0 ? 0 : 1;
  // Unless it has a heading, a number that turns up late is a token that has lost its column.
  let strides = first.number === undefined && first.numbering !== 'named' ? [] : STRIDES;
  for (const [index, { line, number, numbering }] of entries.entries()) {
    if (number === undefined || entries[index].fault) continue;
    const roundOf = (stride: number) => (numbering === 'turn' ? Math.floor(index / stride) : index / stride);
    strides = strides.filter((stride) => number - start === roundOf(stride));
    if (strides.length > 0) continue;
    const cause =
      index > 0 && number === first.number
        ? 'so another game seems to start here. Keep only the game to play.'
        : 'so a move is missing or out of order, or this is another game. Check the numbers, and that each move has its column.';
    return entries.with(index, { line, fault: `it is numbered ${number}, ${cause}` });
  }
  return entries;
}

/** "Finished after 3 moves" or "Zero moves were generated", but not "Token 3 won after 8 moves". */
const COUNT =
  /^(?:finished after |there (?:were|are|was) |only |total:? )?(\d+|zero|no|one) moves?(?: were| was)?(?: generated| played| made| in all| in total| this time)?[.!]?$/i;
const NUMBERS: Record<string, number> = { zero: 0, no: 0, one: 1 };

/** How many moves a line says that there are, if it does. */
function countIn({ text }: Line): number | undefined {
  const count = COUNT.exec(text.trim())?.[1].toLowerCase();
  return count === undefined ? undefined : (NUMBERS[count] ?? Number(count));
}

/** Refuses a list that has more or fewer moves than it says, in all or so far. */
function checkCount(lines: Line[], moves: Entry[]): void {
  for (const line of lines) {
    const count = countIn(line) ?? moves.length;
    if (count === moves.length || (count > 0 && count === moves.findIndex((move) => move.line > line.number))) continue;
    const clash = `Line ${line.number} says ${quote(line.text.trim())}, but the list has ${counted(moves.length, 'move')}.`;
    throw new ListError(
      'bad-move-list',
      `${clash} Give the whole of one game, or start that line with #.`,
      line.number,
    );
  }
}
