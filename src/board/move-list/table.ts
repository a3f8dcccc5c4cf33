// The grammar of a table: titles, a header, a row for each move, then closing lines.
import { quote } from '../../error.ts';
import {
  ambiguous,
  type Entry,
  KNOWN_NAMES,
  nameGivenTwice,
  nameOf,
  type Places,
  placesIn,
  readNamedMove,
  twoGames,
  unreadable,
} from './entry.ts';
import { kindOf, LEFT_OUT, type Line, movesIn, startsGame, withoutComments } from './lines.ts';

/** How a table's cells are split, what they are called, and where each part of a move is. */
interface Header {
  separator: string;
  names: string[];
  places: Places;
}

interface Row extends Line {
  cells: string[];
}

/** Reads CSV, or a Markdown or space-aligned table, by its header. Gives nothing if there is no header. */
export function readTable(lines: Line[]): Entry[] | undefined {
  const at = lines.findIndex(headerOf);
  const header = at >= 0 && headerOf(lines[at]);
  if (!header) return undefined;
  const rows = [...rowsOf(lines.slice(at + 1), header.separator)];
  const moves = rows.filter((row) => isMoveRow(row, header));
  // "# column, token" may only describe moves that are written in another way.
  const isOtherWay = ({ text }: Row) => movesIn(text) > 0 && (lines[at].text.trim() === '' || /[[({]/.test(text));
  if (moves.every((row) => /^\s*[[({]/.test(row.text)) && rows.some(isOtherWay)) return undefined;
  if ([header.names, header.names.toReversed()].some((names) => movesIn(names.join(',')) > 0)) {
    return [{ line: at + 1, fault: 'it is on the same line as the header. Give it a line of its own.' }];
  }
  const stray = lines.slice(0, at).find(({ text }) => kindOf(text) === 'moves');
  if (!stray) return [...readBody(rows, moves, header)];
  const fault = 'it stands above the header. Put the header first, and keep only one game.';
  return [movesIn(stray.text) > 0 ? { line: stray.number, fault } : unreadable(stray.text, stray.number)];
}

/** The header that a line is, if it names the column and the token. It may start with #, as NumPy's does. */
function headerOf({ whole, number }: Line): Header | undefined {
  if (!/col|letter/i.test(whole) || /[[{=]|:\s*['"\d]{1,2}\w/.test(whole)) return undefined;
  for (const separator of '\t;,| ') {
    const text = separator === ' ' ? whole.replace(/^# ?(?=col)/i, '') : whole;
    const [{ cells }] = rowsOf([{ number, text, whole: text }], separator);
    const names = cells.map((cell) => nameOf(cell.replace(/^#\s*(?=\w)/, '')));
    const places = placesIn(names);
    if (places.column < 0 || places.token < 0) continue;
    if (separator === ' ' && !names.every((name) => KNOWN_NAMES.has(name))) continue;
    // A spreadsheet calls the second of two like headings "token2" or "token.1".
    const originals = names.map((name) => name.replace(/^token\d+$/, 'token'));
    if (!nameGivenTwice(originals, places)) return { separator, names, places };
    const message = `The header on line ${number} names the column or the token twice, so the moves are ambiguous. Keep one game's pair.`;
    throw ambiguous(message, number);
  }
  return undefined;
}

/** A cell in double quotes may hold separators and line breaks. */
function* rowsOf(lines: Line[], separator: string): Generator<Row> {
  const text = lines.map((line) => `${line.whole}\n`).join('');
  const cell = new RegExp(` *(?:"([^"]*(?:""[^"]*){0,99})" *(?=[${separator}\n])|([^${separator}\n]*))(.|\n)`, 'gy');
  let [cells, first, next]: [string[], number, number] = [[], 0, 0];
  for (const [whole, quoted, bare, end] of text.matchAll(cell)) {
    // Markdown's emphasis, Python's quotes and a spreadsheet's ="2" are no part of a value.
    cells.push((quoted ?? bare).trim().replace(/^(?:=?"|['`*_]{1,2})([^"'`*_]*)["'`*_]{1,2}$/, '$1'));
    next += whole.split('\n').length - 1;
    if (end === separator) continue;
    if (lines[first].whole !== '') yield { ...lines[first], cells };
    [cells, first] = [[], next];
  }
}

function isMoveRow({ cells, text, whole }: Row, { places }: Header): boolean {
  const isComment = text.trim() === '' && !/^\s*#\d/.test(whole);
  return !isComment && /^[a-z]$/i.test(cells[places.column] ?? '');
}

function* readBody(rows: Row[], moves: Row[], header: Header): Generator<Entry> {
  const [first, last] = [moves[0]?.number ?? Infinity, moves.at(-1)?.number ?? 0];
  // pandas numbers its rows in a column with no name.
  const isIndexed = header.places.number < 0 && header.names[0] === '' && /^[01]$/.test(moves[0]?.cells[0] ?? '');
  const places = isIndexed ? { ...header.places, number: 0 } : header.places;
  checkUnsorted(moves, header.names, places);
  // A row that starts as a move's does, with the same name or a time, has lost its move.
  const startOf = ({ cells }: Row) => cells.find(Boolean)?.replace(/\d+/g, '0');
  const starts = new Set(moves.map(startOf));
  for (const row of rows) {
    const { cells, text, number } = row;
    if (!isMoveRow(row, header)) {
      if (number > first && number < last && startsGame(row)) throw twoGames(row.whole, number);
      const kind = kindOf(text);
      if (kind === 'blank' || kind === 'rule') continue;
      const message = `There is more than one table of moves here: another starts on line ${number}. Keep only the game to play.`;
      if (headerOf(row)) throw ambiguous(message, number);
      const isTotal = /^\W*(?:grand )?(?:totals?|sum|count|winner)\b/i.test(text) && movesIn(text) < 2;
      const hasMovePart = cells.some((cell) => /^(?:[a-g1-4]$|#)/i.test(cell)) || /\b[a-g][,;\t][1-4]\b/i.test(text);
      const isWords =
        ['sentence', 'note', 'mention'].includes(kind) && (header.separator === ' ' || !cells[places.token]);
      if (isTotal || (isWords && !hasMovePart && !starts.has(startOf(row)))) {
        if (number < last) yield unreadable(text, number);
        continue;
      }
    }
    const values = cells.map((cell, place) => (place === places.number ? cell : withoutComments(cell).trim()));
    yield faultIn(row, header) ?? readNamedMove(values, places, number);
  }
}

/** With fewer rows, too many columns would count them by chance. */
const FEWEST_SORTED = 3;

/** A column that counts the rows, whatever it is called, shows when a spreadsheet has sorted them by something else. */
function checkUnsorted(moves: Row[], names: string[], places: Places): void {
  if (moves.length < FEWEST_SORTED) return;
  const numbersAt = (place: number) =>
    moves.map(({ cells }) => Number(/^\W*(\d+)(?:[.,]0*)?\W*$/.exec(cells[place] ?? '')?.[1]));
  const tokens = numbersAt(places.token).join();
  for (const place of moves[0].cells.keys()) {
    const numbers = numbersAt(place);
    const start = !names[place] && numbers.includes(0) ? 0 : 1;
    const isCount = numbers.toSorted((a, b) => a - b).every((number, i) => number === start + i);
    const wrong = numbers.findIndex((number, i) => number !== start + i);
    if (!isCount || wrong < 0 || numbers.join() === tokens || place === places.number) continue;
    const column = names[place] ? `The column ${quote(names[place])}` : 'A column with no name';
    const message = `${column} numbers the rows, and has ${numbers[wrong]} on line ${moves[wrong].number} where ${start + wrong} belongs. The table seems to have been sorted. Sort it by that column, or take the column out.`;
    throw ambiguous(message, moves[wrong].number);
  }
}

function faultIn({ cells, text, number: line }: Row, { names, places }: Header): Entry | undefined {
  const column = cells[places.column];
  const hasNeitherPart = !cells[places.token] && (column === undefined || column.length > 1);
  if (hasNeitherPart || LEFT_OUT.test(column ?? '')) return unreadable(text, line);
  if (/[\p{L}\d]/u.test(withoutComments(cells.slice(names.length).join(' ')))) {
    return { line, fault: 'its row has more cells than the header. Give each move a row of its own.' };
  }
  const runsOn = (cell: string) => /\b[a-g][,;\t]"?[1-4]\b/i.test(cell.replace(/^.*/, ''));
  if (cells.some(runsOn)) return { line, fault: 'a quote in its row runs on over other moves. Close the quote.' };
  const unnamed = cells.filter((_, place) => !names[place]).join(',');
  return movesIn(unnamed) > 0 ? { line, fault: 'another move stands beside it. Keep only one game.' } : undefined;
}
