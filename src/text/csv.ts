type Cell = string | number | Date | null | undefined;

const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** Where the comma is a decimal point, Excel heeds no quotes after a row's first cell, and starts a cell at each `;`. */
const INNER_FORMULA = /;(?=[\s"]*[=+\-@＝＋－＠])/g;
const TRUTH = /^\s*(true|false)\s*$/i;
/** The letters that a spreadsheet still reads as part of a date, a time or a number. */
const DATE_WORDS = /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m?|[etz]/gi;
/** A sum, a row of tiles that is not one number in groups of three digits, or an id such as z1234567. */
const NO_FIGURE = /^[\d ()]+( [+−] [\d ()]+)+$|^(?!\d+( \d{3})+$)\d+( \d+){3,}$|^[a-z]\d+$/i;

/**
 * A table for a spreadsheet: UTF-8 with a byte-order mark, and CRLF. Numbers stay numbers, and dates dates, in UTC.
 * Text that would be taken for a formula, a date or a number, as `=1+2` or `3/4` would, gets an apostrophe in front.
 */
export function toCSV(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(formatCell).join(',')}\r\n`).join('')}`;
}

function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return Number.isFinite(cell) ? String(cell) : '';
  if (!cell) return '';
  // Spreadsheets read this form in any language, but not with a T or a Z in it.
  if (cell instanceof Date) return cell.toISOString().slice(0, -5).replace('T', ' ');
  const isFigure = /\d/.test(cell) && !/[\p{L}×÷]/u.test(cell.replace(DATE_WORDS, '')) && !NO_FIGURE.test(cell);
  const guard = isFigure || FORMULA.test(cell) || TRUTH.test(cell) ? "'" : '';
  return `"${guard}${cell.replace(INNER_FORMULA, ";'").replaceAll('"', '""')}"`;
}
