import { TurtleboardError } from '../../error.ts';
import { type Entry, misnumbered, NAMES, unreadable } from './entry.ts';

const WORD = /\p{L}+|(?<![\p{L}\d])-\d+|\d+(?:\.\d+)?|[^\s,;|:='"`.*_\-+/>→•&()[\]]/gu;
const FILLER = /^(?:moves?|turn|column|col|token|then|and|#)$/i;
const LEGAL_MOVE = /(?<![\p{L}\d])(?:[a-g][1-4])+(?![\p{L}\d])|(?<![\p{L}\d])[a-g]['"]?[,;\t] ?[1-4](?!\d)/iu;
const HEADINGS = new Set(Object.values(NAMES).flat());
const DATE = /\d{1,4}([-/.])\d{1,2}\1\d{1,4}/;

/** Whether a line is words for people, such as a title, and not moves, whole or damaged. */
export function isProse(line: string): boolean {
  const words = line.match(WORD) ?? [];
  if (DATE.test(line) && !LEGAL_MOVE.test(line)) return true;
  if (words.length > 1 && words.every((word) => HEADINGS.has(word.toLowerCase()))) return true;
  // One run of letters and digits is a smudged move, not a title.
  if (/^\W*(?:\d+[.)] ?)?\p{L}[\p{L}\d]*(?<=\d)\W*$/u.test(line)) return false;
  const telling = words.filter((word) => !FILLER.test(word));
  if (!telling.some((word) => /^\p{L}{3}|^[^\p{ASCII}]\p{L}/u.test(word))) {
    return telling.length < words.length && !telling.some((word) => /^\p{L}/u.test(word)) && words.length === 1;
  }
  // "d,two", "2. d two" and "crab,2" are damaged moves, though they hold a word.
  const row = /^\d+$/.test(telling[0]) && telling.length === 3 ? telling.slice(1) : telling;
  if (row.length !== 2 || /^\W*A (?!one|two|three|four)\p{L}/u.test(line)) return true;
  return !/^[a-g]$/i.test(row[0]) && !(/^[1-4]$/.test(row[1]) && /[,;\t|][ "']{0,3}\d/.test(line));
}

/** Whether a line that lies outside the move list holds moves all the same. */
export function holdsMoves(line: string): boolean {
  return LEGAL_MOVE.test(line) && !isProse(line);
}

/** The error for a text in which nothing looks like a move. */
function noMoves(): TurtleboardError {
  return new TurtleboardError('bad-move-list', 'No moves were found. Write each as a column and a token: c2 d1 c4.');
}

/** Reads moves written out plainly, one or many to a line, numbered or not, between a title and a closing line. */
export function* readLines(text: string): Generator<Entry> {
  const numbering = new Numbering();
  let closingLine: string | undefined;
  for (const whole of text.split('\n')) {
    const line = withoutCaption(whole);
    if (!/[\p{L}\d?]/u.test(line) || /^["' ]*sep=/i.test(line)) continue;
    const isNumbered = numbering.moves > 0 && /^\s*\d+[.)](?!\d)/.test(line);
    if (!isNumbered && isProse(line) && !LEGAL_MOVE.test(line)) {
      if (numbering.moves > 0) closingLine ??= line;
    } else if (closingLine) yield unreadable(closingLine);
    else yield* readLine(line, numbering);
  }
  if (numbering.moves === 0) throw noMoves();
}

/** "Friday game: c2 d1" and "moves = c2 d1" without their first part. */
function withoutCaption(line: string): string {
  const [, caption, rest] = /^([^:=]*)[:=](.*)$/.exec(line) ?? [];
  if (caption === undefined || !/^\W*(?:[a-z]\W{0,4}\d|$)/i.test(rest)) return line;
  return isProse(caption) && !LEGAL_MOVE.test(caption) ? rest : line;
}

/** Reads a line that should hold nothing but moves and their numbers. */
export function* readLine(line: string, numbering = new Numbering()): Generator<Entry> {
  // Where cells are split by semicolons or tabs, a comma may be a decimal point.
  const pointed = /[;\t]/.test(line) ? line.replace(/(?<=\d),(?=0+(?!\d))/g, '.') : line;
  const words = (pointed.match(WORD) ?? []).filter((word) => !FILLER.test(word));
  for (let i = 0; i < words.length; i++) {
    const [word, next = ''] = [words[i], words[i + 1]];
    if (/^\d/.test(word)) {
      if (!/^\p{L}/u.test(next)) yield { column: '', token: word };
      else if (!numbering.accepts(Number(word), i === 0)) yield misnumbered(Number(word));
    } else if (!/^\p{L}{1,2}$/u.test(word)) yield unreadable(word);
    else {
      const tokenless = /^\p{L}$/u.test(next) && /^\d/.test(words[i + 2] ?? '');
      if (!tokenless) i++;
      numbering.moves++;
      yield { column: word, token: tokenless ? '' : next };
    }
  }
}

/** Tells a move's own number from a token that has lost its column. */
class Numbering {
  moves = 0;
  private first: number | undefined;
  private last = 0;

  accepts(label: number, startsLine: boolean): boolean {
    if (this.moves === 0 && label <= 1) this.first = label;
    if (this.first === undefined) return false;
    // Lines may be counted instead of moves, and Markdown lets every item be "1."
    const countsLines = startsLine && (label === this.last + 1 || (label === 1 && this.last === 1));
    this.last = label;
    return label === this.first + this.moves || countsLines;
  }
}
