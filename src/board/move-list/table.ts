import { TurtleboardError } from '../../error.ts';
import { withoutComments } from './comments.ts';
import { type Entry, misnumbered, NAMES, nameOf, placeOf, unreadable } from './entry.ts';
import { holdsMoves, isProse } from './lines.ts';

/** How a table's cells are split, how many there are, and where each part of a move is. */
interface Header {
  separator: string;
  names: string[];
  column: number;
  token: number;
  number: number;
}

const SEPARATORS = ['\t', ';', ',', '|', ' '];
const KNOWN_NAMES = new Set([...Object.values(NAMES).flat(), 'row', '']);

/** Reads CSV, or a Markdown or space-aligned table, by its header. Gives nothing if there is no header. */
export function readTable(text: string): Iterable<Entry> | undefined {
  const lines = text.split('\n');
  for (const [index, line] of lines.entries()) {
    const header = headerOf(line);
    // A comment such as "# column, token" may describe a list in brackets.
    if (!header || /^[ \t]*(?:\w+ ?= ?)?[[(][\s[('"]/m.test(text)) {
      if (header) return undefined;
      continue;
    }
    const stray = withoutComments(lines.slice(0, index).join('\n')).split('\n').find(holdsMoves);
    if (header.names.some((name, i) => /^[a-g]$/.test(name) && /^[1-4]$/.test(header.names[i + 1] ?? ''))) {
      return [{ fault: 'it is on the same line as the header. Give it a line of its own.' }];
    }
    if (stray) return [{ fault: 'it stands above the header. Put the header first.' }];
    return readRows(lines.slice(index + 1).join('\n'), header);
  }
  return undefined;
}

function headerOf(line: string): Header | undefined {
  if (!/col|letter/i.test(line) || !/token|type|piece|player/i.test(line)) return undefined;
  if (/[[{=]|:\s*['"\d]{1,2}\w/.test(line)) return undefined;
  for (const separator of SEPARATORS) {
    const [cells = []] = rowsOf(separator === ' ' ? line.replace(/^# ?(?=col)/i, '') : line, separator);
    const names = cells.map((cell) => nameOf(cell.replace(/^#\s*(?=\w)/, '')));
    if (separator === ' ' && !names.every((name) => KNOWN_NAMES.has(name))) continue;
    const [column, token] = [placeOf(NAMES.column, names), placeOf(NAMES.token, names)];
    if (column < 0 || token < 0) continue;
    if (names.lastIndexOf(names[column]) !== column || names.lastIndexOf(names[token]) !== token) {
      const message = 'The header names the column or the token twice, so the moves are ambiguous. Keep one of each.';
      throw new TurtleboardError('ambiguous-move-list', message);
    }
    return { separator, names, column, token, number: placeOf(NAMES.number, names) };
  }
  return undefined;
}

function* readRows(text: string, header: Header): Generator<Entry> {
  let expected: number | undefined;
  let closingLine: string | undefined;
  for (const cells of rowsOf(text, header.separator)) {
    if (cells.every((cell) => cell === '')) continue;
    const line = cells.join(header.separator);
    const [column, token] = [header.column, header.token].map((place) => withoutComments(cells[place] ?? '').trim());
    const isMove = /^[a-z]$/i.test(column) && token !== '';
    if (!isMove && !/[\p{L}\d?]/u.test(withoutComments(line))) continue;
    if (/^(?:#|\/\/) /.test(line)) continue;
    if (!isMove && headerOf(line)) {
      throw new TurtleboardError('ambiguous-move-list', 'There is more than one table of moves here. Keep only one.');
    }
    const isTotal = /^\W*(?:grand )?(?:totals?|sum|count)\b/i.test(line);
    const isNote = column.length !== 1 && token === '' && !/^\W*\d+\W/.test(line) && isProse(line);
    if (!isMove && (isTotal || (isNote && !line.includes('#')))) {
      closingLine ??= line;
      continue;
    }
    if (closingLine && expected !== undefined) yield unreadable(closingLine);
    closingLine = undefined;
    const label = /^\d/.test(cells[header.number] ?? '') ? Number.parseInt(cells[header.number], 10) : undefined;
    expected ??= label === 0 ? 0 : 1;
    if (label !== undefined && label !== expected) yield misnumbered(label);
    expected++;
    if (/[\p{L}\d]/u.test(withoutComments(cells.slice(header.names.length).join(' ')))) {
      yield { fault: 'its row has more cells than the header.' };
    }
    if (cells.some((cell) => /\n/.test(cell) && cell.split('\n').slice(1).some(holdsMoves))) {
      yield { fault: 'a quote in its row runs on over other moves. Close the quote.' };
    }
    yield { column, token };
  }
}

/** Rows of cells, where a cell in double quotes may hold separators and line breaks. */
function* rowsOf(text: string, separator: string): Generator<string[]> {
  const cell = new RegExp(` *(?:"([^"]*(?:""[^"]*){0,99})" *(?=[${separator}\n]|$)|([^${separator}\n]*))(.|\n|$)`, 'y');
  let cells: string[] = [];
  for (let match = cell.exec(text); match; match = cell.exec(text)) {
    const [, quoted, bare, end] = match;
    // Markdown's emphasis, Python's quotes and a spreadsheet's ="2" are no part of a value.
    cells.push((quoted ?? bare).trim().replace(/^(?:=?"|['`*_]{1,2})([^"'`*_]*)["'`*_]{1,2}$/, '$1'));
    if (end === separator) continue;
    yield cells;
    if (end === '') return;
    cells = [];
  }
}
