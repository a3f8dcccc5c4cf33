// The grammar of a table: titles, a header, a row for each move, then closing lines.
import { quote } from '../../error.ts';
import { cellsOf } from './cells.ts';
import { withoutComments } from './comments.ts';
import { type Entry, LEFT_OUT, ListError, unreadable } from './entry.ts';
import { partsGames, twoGames } from './games.ts';
import { type Header, headerOf } from './header.ts';
import { moveFrom, type Places } from './names.ts';
import { resembler } from './resemblance.ts';
import type { Line } from './source.ts';
import { isBlank, isClosingLine, isRule, isScrap, isTitle, movesIn } from './titles.ts';

/** With fewer rows, too many columns would count them by chance. */
const FEWEST_SORTED = 3;

interface TableRow extends Line {
  cells: string[];
}

/** Reads CSV, or a Markdown or space-aligned table, by its header. Gives nothing if there is no header. */
export function readTable(lines: Line[]): Entry[] | undefined {
  const at = lines.findIndex(headerOf);
  const header = at >= 0 && headerOf(lines[at]);
  if (!header) return undefined;
  const rows = [...rowsUnder(header, lines.slice(at + 1))];
  // "# column, token" may only describe moves that are written in another way.
  const isFitting = rows.some((row) => isMoveRow(row, header) && !/^\s*[[({]/.test(row.text));
  if (!isFitting && rows.some((row) => movesIn(row.text) > 0 && (isBlank(lines[at].text) || /[[({]/.test(row.text)))) {
    return undefined;
  }
  if ([header.names, header.names.toReversed()].some((names) => movesIn(names.join(',')) > 0)) {
    return [{ line: at + 1, fault: 'it is on the same line as the header. Give it a line of its own.' }];
  }
  return [...lines.slice(0, at).flatMap(checkTitle), ...readRows(rows, header)];
}

function checkTitle({ text, number }: Line): Entry[] {
  const moves = movesIn(text);
  if (isBlank(text) || isRule(text) || /^["' ]*sep=/i.test(text) || (moves < 2 && isTitle(text))) return [];
  if (moves === 0) return isScrap(text) || /^\W*\d\d/.test(text) ? [] : [unreadable(text, number)];
  return [{ line: number, fault: 'it stands above the header. Put the header first, and keep only one game.' }];
}

function* rowsUnder({ separator }: Header, lines: Line[]): Generator<TableRow> {
  let index = 0;
  if (lines.length === 0) return;
  for (const { cells, height } of cellsOf(lines.map((line) => line.whole).join('\n'), separator)) {
    const { number, whole, text } = lines[index];
    if (whole !== '') yield { number, whole, text, cells };
    index += height;
  }
}

function isMoveRow({ cells, text, whole }: TableRow, { places }: Header): boolean {
  const isComment = text.trim() === '' && !/^\s*#\d/.test(whole);
  return !isComment && /^[a-z]$/i.test(cells[places.column] ?? '');
}

function* readRows(rows: TableRow[], header: Header): Generator<Entry> {
  const moves = rows.filter((row) => isMoveRow(row, header));
  const [first, last] = [moves[0]?.number ?? Infinity, moves.at(-1)?.number ?? 0];
  const resemblesMove = resembler(moves);
  // pandas numbers its rows in a column with no name.
  const isIndexed = header.places.number < 0 && header.names[0] === '' && /^[01]$/.test(moves[0]?.cells[0] ?? '');
  const places = isIndexed ? { ...header.places, number: 0 } : header.places;
  checkUnsorted(moves, header.names, places);
  for (const row of rows) {
    const { cells, text, number } = row;
    const isAmong = number > first && number < last;
    if (!isMoveRow(row, header)) {
      if (!isBlank(text) && headerOf(row)) throw secondTable(number);
      if (isAmong && partsGames(row)) throw twoGames(row.whole, number);
      if (isBlank(text) || isRule(text)) continue;
      if (isNote(row, header) && !resemblesMove(cells.filter(Boolean).join(header.separator), true)) {
        if (isAmong) yield unreadable(text, number);
        continue;
      }
    }
    const values = cells.map((cell, place) => (place === places.number ? cell : bare(cell)));
    yield faultIn(row, header) ?? moveFrom(values, places, number);
  }
}

/** A column that counts the rows, whatever it is called, shows when a spreadsheet has sorted them by something else. */
function checkUnsorted(moves: TableRow[], names: string[], places: Places): void {
  if (moves.length < FEWEST_SORTED) return;
  const numbersAt = (place: number) =>
    moves.map(({ cells }) => Number(/^\W*(\d+(?:[.,]0*)?)\W*$/.exec(cells[place] ?? '')?.[1].replace(',', '.')));
  const tokens = numbersAt(places.token).join();
  for (const place of moves[0].cells.keys()) {
    const numbers = numbersAt(place);
    const start = !names[place] && numbers.includes(0) ? 0 : 1;
    const isCount =
      new Set(numbers.filter((number) => number >= start && number < start + moves.length)).size === moves.length;
    const wrong = numbers.findIndex((number, i) => number !== start + i);
    if (!isCount || wrong < 0 || numbers.join() === tokens || place === places.number) continue;
    const column = names[place] ? `The column ${quote(names[place])}` : 'A column with no name';
    const message = `${column} numbers the rows, and has ${numbers[wrong]} on line ${moves[wrong].number} where ${start + wrong} belongs. The table seems to have been sorted. Sort it by that column, or take the column out.`;
    throw new ListError('ambiguous-move-list', message, moves[wrong].number);
  }
}

/** Whether a row is a total, or words with nothing in the token's cell. */
function isNote({ cells, text }: TableRow, { places }: Header): boolean {
  if (/^\W*(?:grand )?(?:totals?|sum|count|winner)\b/i.test(text)) return movesIn(text) < 2;
  const isHalfRow = text.includes('#') || /\b[a-g][,;\t][1-4]\b/i.test(text);
  return !cells[places.token] && !isHalfRow && movesIn(text) < 2 && isClosingLine(text);
}

function faultIn({ cells, text, number: line }: TableRow, { names, places }: Header): Entry | undefined {
  const column = cells[places.column];
  const hasNeitherPart = !cells[places.token] && (column === undefined || column.length > 1);
  if (hasNeitherPart || LEFT_OUT.test(column ?? '')) return unreadable(text, line);
  if (/[\p{L}\d]/u.test(bare(cells.slice(names.length).join(' ')))) {
    return { line, fault: 'its row has more cells than the header. Give each move a row of its own.' };
  }
  const runsOn = (cell: string) =>
    cell.includes('\n') && /\b[a-g][,;\t]"?[1-4]\b/i.test(cell.slice(cell.indexOf('\n')));
  if (cells.some(runsOn)) return { line, fault: 'a quote in its row runs on over other moves. Close the quote.' };
  const unnamed = cells.filter((_, place) => !names[place]).join(',');
  if (movesIn(unnamed) > 0) return { line, fault: 'another move stands beside it. Keep only one game.' };
  return undefined;
}

function bare(cell: string): string {
  return (/[#/<]/.test(cell) ? withoutComments(cell) : cell).trim();
}

function secondTable(line: number): ListError {
  const message = `There is more than one table of moves here: another starts on line ${line}. Keep only the game to play.`;
  return new ListError('ambiguous-move-list', message, line);
}
