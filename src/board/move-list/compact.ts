import { type Entry, unreadable } from './entry.ts';

/** Words that may stand among moves, as in "Move 1: column c, token 2". */
export const FILLER = /^(?:moves?|turn|column|col|token|then|and|#)$/i;

/** A word, a number, a gap where a move should be, or any sign that does not merely part two moves. */
const PIECE = /\p{L}+|(?<![\p{L}\d])-\d+|\d+(?:\.\d+)?|\.{2,}|(?<=\d)(?:,,+|;;+)(?=\w)|[^\s,;|:='"`.*_\-+/>→•&()]/gu;

/** Reads text that must hold nothing but moves such as c2 or c,2, each perhaps with its number. */
export function* readCompact(text: string, line: number): Generator<Entry> {
  // Where cells are split by semicolons or tabs, a comma may be a decimal point.
  const pointed = /[;\t]/.test(text) ? text.replace(/(?<=\d),(?=0+(?!\d))/g, '.') : text;
  const pieces = (pointed.match(PIECE) ?? []).filter((piece) => !FILLER.test(piece));
  const isBare = !/\d[.):]|[#|]|move|turn/i.test(text);
  // In "1. d 2. f3" the 2 is no token.
  const numbers = new Set(/^\W*\d+[.)]/.test(text) ? text.match(/(?<=[a-z]\W{1,3})\d+(?=[.)] ?[a-z]\W?\d)/gi) : []);
  for (let at = 0; at < pieces.length; ) {
    const isNumbered = /^\d/.test(pieces[at]) && /^\p{L}/u.test(pieces[at + 1] ?? '');
    const number = isNumbered ? Number(pieces[at++]) : undefined;
    const [column, token = '', next = ''] = pieces.slice(at, at + 3);
    if (/^[,;]/.test(column)) {
      return yield { line, fault: 'its place is empty. If two games stand side by side, keep only the one to play.' };
    }
    if (/^[1-4]$/.test(column) && !text.includes('*')) return yield { line, column: '', token: column };
    if (!/^\p{L}{1,2}$/u.test(column)) return yield unreadable(restFrom(column, text), line);
    const isNextMove = /^\p{L}$/u.test(token) && /^\d/.test(next);
    const isNextNumber = numbers.has(token) && /^\p{L}/u.test(next);
    yield { line, number, isBare, column, token: isNextMove || isNextNumber ? '' : token };
    at += 2;
  }
}

/** A word speaks for itself. A sign or a number is shown with what stands around it. */
function restFrom(piece: string, text: string): string {
  if (/^\p{L}/u.test(piece)) return piece;
  if (/^\d/.test(piece)) return /\* ?\d+/.exec(text)?.[0] ?? piece;
  return /^[\]})]/.test(piece) ? text : text.slice(text.indexOf(piece));
}
