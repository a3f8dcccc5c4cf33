// The only text, besides comments, that any grammar passes over.
import { FILLER } from './compact.ts';
import { LEFT_OUT } from './entry.ts';
import { KNOWN_NAMES } from './names.ts';

const SPELLINGS = [
  /[a-gA-G](?:['"]?[,;\t] ?['"]?)?[1-4]/, // c2 and c,2
  /[a-gA-G],? [Tt]oken [1-4]/, // column c, token 2
  /[b-g] [1-4]|a [1-4](?![ -][a-z]{2})/, // c 2, but not "a 3-way tie"
];
const MOVES = new RegExp(
  `(?<![\\p{L}\\d])(?:${SPELLINGS.map(({ source }) => source).join('|')}){1,99}(?![\\p{L}\\d])`,
  'gu',
);
/** A word has a vowel and no stuck key, or is in capitals, or is in another alphabet. */
const WORD = /^(?!.*(.)\1\1)(?:(?=.*[aeiouyAEIOUY]).{3,}|[A-Z]{3,}|(?=.*\P{ASCII}).{2,})$/u;
/** Words that make a title or a closing line even alone, or with a small number. */
const LABEL =
  /^(?:games?|match|seed|winner|wins|won|result|score|totals?|sum|count|page|sheet|week|day|year|test|demo|task|part|run|player|round|tie|draw|end|done|over|finished|stop|thanks|bye)$/i;
/** What a program prints where it has no move. */
const NO_VALUE = /^\W*(?:null|none|undefined|nan)(?:\W+(?:null|none|undefined|nan))?\W*$/i;
/** A column with no sound token, as in "'d',", "Bob: d" or "d,#DIV/0!". */
const LONE_COLUMN = /['"][a-zA-Z]['"] ?,|: [a-g] *$|^[\d\s,;|]*(?:[a-g] ?[,;\t|]|[A-G][,;\t]\S)/;
const TALLY = /^\W*(?:\d+ moves?|moves: ?\d+)\W*$/i;
const DATE = /\d{1,4}([-/.])\d{1,2}\1\d{1,4}/;

/** How many times a text has something that reads as a move. */
export function movesIn(text: string): number {
  return text.match(MOVES)?.reduce((sum, run) => sum + run.replace(/\D/g, '').length, 0) ?? 0;
}

/** Whether a line has nothing in it, as a spreadsheet's empty row has not. */
export function isBlank(text: string): boolean {
  return /^[\s,;|>$"'`]*$/.test(text);
}

/** Whether a line is only drawn across the page. */
export function isRule(text: string): boolean {
  return /^[-\s=_*~+|:─-╿]*$/.test(text) && /[-=_*~─-╿] ?[-=_*~─-╿:]|[|:] ?-/.test(text);
}

/** Whether a line above the moves is plainly words for people, and not what is left of a move. */
export function isTitle(text: string): boolean {
  if (LEFT_OUT.test(text) || NO_VALUE.test(text) || LONE_COLUMN.test(text) || hasLooseBracket(text)) return false;
  const pieces = text.match(/\p{L}[\p{L}\p{M}]*|\d+/gu) ?? [];
  const telling = pieces.filter((piece) => !FILLER.test(piece));
  const words = telling.filter((piece) => WORD.test(piece));
  if (DATE.test(text) || TALLY.test(text)) return true;
  if (pieces.length === 0) return /^[\s\p{Extended_Pictographic}\p{M}]+$/u.test(text);
  if (telling.every((piece) => KNOWN_NAMES.has(piece.toLowerCase()))) return true;
  if (words.length !== 1) return words.length > 1;
  // One word may be half of a move, as in "d,two", "2. d two", "crab,2" and "xyzc4".
  const [first, second = '', third] = /^\d/.test(telling[0]) ? telling.slice(1) : telling;
  if (/^[a-g]$/i.test(first)) {
    return /^\D/.test(second) && (third !== undefined || /^\W*[Aa] (?!one|two|three|four)\w\w/.test(text));
  }
  if (first !== words[0] || !/^\d$/.test(second) || LABEL.test(first)) return true;
  return /\p{L}[:=]? ?[ #=]\d/u.test(text) && !/^[a-z]{3,4}$/.test(first);
}

/** The same for a line below the moves, where one stray word is more likely a slip than a title. */
export function isClosingLine(text: string): boolean {
  if (!isTitle(text) || /^\W*(?:move |turn )?\d+(?:[.):](?!\d)|[,;\t])/i.test(text)) return false;
  const words = text.match(/\p{L}[\p{L}\p{M}]+/gu) ?? [];
  if (DATE.test(text) || TALLY.test(text) || words.length === 0 || words.some((word) => LABEL.test(word))) return true;
  if (/^\w+[,;\t]\w+$/.test(text.trim())) return false;
  if (words.length > 1 || /\p{L}(?:: | = )\w|\p{L}[.!]/u.test(text)) return true;
  return !/^[a-z]/.test(words[0] ?? '') && !FILLER.test(words[0] ?? '') && !/(?<!\d)\d(?!\d)/.test(text);
}

/** A header or a pair of brackets shows where the moves are, so beside it even "Al" or "v1.2" is plainly no move. */
export function isScrap(text: string): boolean {
  const pieces = (text.match(/\p{L}+|\d+/gu) ?? []).join(' ');
  const isNearMove = /^(?:\S+ \d|\S|[a-g] \S+)$/i.test(pieces) || /^\s*[*+]/.test(text);
  return /\p{L}/u.test(text) && !isNearMove && !LEFT_OUT.test(text) && !hasLooseBracket(text) && movesIn(text) === 0;
}

/** Whether a line has a piece of a move in brackets, such as `'d', 1]`. */
export function hasLooseBracket(text: string): boolean {
  const count = (bracket: RegExp) => text.match(bracket)?.length ?? 0;
  return count(/[[{]/g) !== count(/[\]}]/g) || /[[(] ?['"][a-z]['"]|^\W{0,4}\[ ?['"]/i.test(text);
}
