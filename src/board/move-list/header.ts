import { cellsOf } from './cells.ts';
import { ListError } from './entry.ts';
import { KNOWN_NAMES, nameGivenTwice, nameOf, type Places, placesIn } from './names.ts';
import type { Line } from './source.ts';

/** How a table's cells are split, what they are called, and where each part of a move is. */
export interface Header {
  separator: string;
  names: string[];
  places: Places;
}

const SEPARATORS = ['\t', ';', ',', '|', ' '];

/** The header that a line is, if it names the column and the token. It may start with #, as NumPy's does. */
export function headerOf({ whole, number }: Line): Header | undefined {
  if (!/col|letter/i.test(whole) || !/token|type|piece|player/i.test(whole)) return undefined;
  if (/[[{=]|:\s*['"\d]{1,2}\w/.test(whole)) return undefined;
  for (const separator of SEPARATORS) {
    const [{ cells }] = cellsOf(separator === ' ' ? whole.replace(/^# ?(?=col)/i, '') : whole, separator);
    const names = cells.map((cell) => nameOf(cell.replace(/^#\s*(?=\w)/, '')));
    if (separator === ' ' && !names.every((name) => KNOWN_NAMES.has(name) || name === 'row' || name === '')) continue;
    const places = placesIn(names);
    if (places.column < 0 || places.token < 0) continue;
    if (nameGivenTwice(names.map(withoutCopyNumber), places)) {
      const message = `The header on line ${number} names the column or the token twice, so the moves are ambiguous. Keep one game's pair.`;
      throw new ListError('ambiguous-move-list', message, number);
    }
    return { separator, names, places };
  }
  return undefined;
}

/** A spreadsheet calls the second of two like headings "token2" or "token.1". Its "Column1" is any unnamed one. */
function withoutCopyNumber(name: string): string {
  return name.replace(/^token\d+$/, 'token');
}
