// A move list's lines: what each says once its comments are gone, and what kind of line that is.

/** One line of a move list, counted from 1. */
export interface Line {
  number: number;
  /** The line as it was written. */
  whole: string;
  /** The line without its comments. */
  text: string;
}

/** What a program prints to color its output, which a saved log keeps. */
const TERMINAL_CODE = new RegExp(`${'\x1b'}(?:\\[[\\d;:?]*[A-Za-z]|\\(B)`, 'g');

/** Also undoes what word processors, mail and other systems do to quotes, spaces and line ends. */
export function linesOf(text: string): Line[] {
  const plain = text
    .replace(TERMINAL_CODE, '')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\x1a', '')
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[！-～…]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‘’‚′´]/g, "'")
    .replace(/[“”„″«»]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/^>+ /gm, '');
  const bare = withoutComments(plain).split('\n');
  return plain.split('\n').map((whole, index) => ({ number: index + 1, whole, text: bare[index] }));
}

/** Where a # starts no comment. */
const NO_COMMENT = [
  /#(?:N\/A|[A-Z/0]{3,6}[!?]|#+[,;\t])/, // a spreadsheet's error
  /#\d+[.:)]?[ \t,;]+[[('"]*[A-Za-z]['", \t;]*\d/, // a move's number: #3 c2
  /(?<=\p{L})#|(?<=\d)#(?=[a-g]\d)|#[,;\t] ?\d/u, // a damaged move: c#, c2#d1 or #,2
  /(?<=["']: ?)"[^"\n]*"/, // a text in JSON
];
const COMMENT = /#[^\n]*|(?<!:)\/\/[^\n]*|^ *(?:```|~~~)[\w-]* *$|\/\*|<!--|"""|'''/;
const CLOSING: Record<string, string> = { '/*': '*/', '<!--': '-->', '"""': '"""', "'''": "'''" };

/** The text without its Python, JavaScript and Markdown comments. Every line keeps its place. */
export function withoutComments(text: string): string {
  const opening = new RegExp(`(${NO_COMMENT.map((pattern) => pattern.source).join('|')})|${COMMENT.source}`, 'gmu');
  let result = '';
  let from = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    if (match[1]) continue;
    const closing = CLOSING[match[0]] ?? '';
    const end = text.indexOf(closing, opening.lastIndex);
    // A comment that never closes stays, so that it hides no moves.
    if (end < 0) break;
    opening.lastIndex = end + closing.length;
    // Three quotes after a = open a text that may hold the moves, so only those that start a line are a comment.
    if (closing === match[0] && match.index > 0 && text[match.index - 1] !== '\n') continue;
    result += `${text.slice(from, match.index)} ${text.slice(match.index, end).replace(/[^\n]+/g, '')}`;
    from = opening.lastIndex;
  }
  return result + text.slice(from);
}

/** Each grammar says which kinds it passes over, and where. It reads or refuses every other line. */
export type Kind =
  | 'blank'
  | 'rule' // -----
  | 'sentence' // Player 1 is next
  | 'note' // Friday, Total: 7, 2024-03-01
  | 'title' // oops, Crab 2, Room B2: below the moves, these are more likely slips
  | 'mention' // Winning move: c4
  | 'scrap' // 9B, v1.2
  | 'none' // None, undefined
  | 'moves'; // whole or damaged

/** Words that may stand among moves, as in "Move 1: column c, token 2". */
export const FILLER = /^(?:moves?|turn|column|col|token|then|and|#)$/i;
/** What a program or a person leaves in place of the moves that are not shown. */
export const LEFT_OUT = /^[^\p{L}\d.]*\.\.|\b\d{1,9} more\b|\b(?:truncated|omitted|and so on)\b|^\W*etc\b/iu;
/** Words that speak of a part of one game. */
export const ABOUT_A_TURN = /\b(?:player|turn|round|move|moves \d|token|column)\b/i;

/** A spreadsheet's hint, and the headers that pandas and spreadsheets give to columns with no names. */
const PREAMBLE = /^["' ]*sep=|^[,;\t]0[,;\t]1\W*$|^(?:\W{0,3}column ?\d)+\W*$/i;
const DATE_OR_COUNT = /\d{1,4}([-/.])\d{1,2}\1\d{1,4}|^\W*(?:\d+ moves?|moves: ?\d+)\W*$/i;
const MOVE_NUMBER = /^\W*(?:move |turn )?\d+(?:[.):](?!\d)|[,;\t])/i;
/** A column with no sound token, as in "'d',", "Bob: d", "column d, tokn 1" or "d,#DIV/0!". */
const LONE_COLUMN = /['"][a-zA-Z]['"] ?,|: [a-g] *$|^[\d\s,;|]*(?:(?:[Cc]olumn )?[a-g] ?[,;\t|]|[A-G][,;\t]\S)/;
/** A token with no sound column, as in "xyz,2" or "colmn x, token 2". */
const LONE_TOKEN = /(?:[,;\t|]|, token)\W{0,3}[1-4](?:[.,]0)?\W{0,9}$/;
/** Words and numbers in the shape of a move: "d", "crab 2" or "d two". */
const DAMAGED_MOVE =
  /^(?:\d+ (?=.{2}))?(?:\S|\S+ \d|[b-g] \S+(?: \d)?|[a-g] \d+ \S+(?: \d)?|a (?:one|two|three|four))$/i;
/** These are no damaged move, even alone or before a small number. */
const LABEL =
  /^(?:game|match|seed|winner|wins|result|score|total|sum|count|page|sheet|week|day|year|test|task|part|run|player|round|tie|draw|end|done|finished|thanks|bye)s?(?: \d+)?$/i;

/** What a line is by itself. Whatever may be a move, or what is left of one, is 'moves'. */
export function kindOf(text: string): Kind {
  if (/^[\s,;|>$"'`]*$/.test(text)) return 'blank';
  if (/^[-\s=_*~+|:─-╿]*$/.test(text) && /[-=_*~─-╿] ?[-=_*~─-╿:]|[|:] ?-/.test(text)) return 'rule';
  if (PREAMBLE.test(text)) return 'title';
  if (/^\W*(?:(?:null|none|undefined|nan)\b\W*){1,2}$/i.test(text)) return 'none';
  if (LEFT_OUT.test(text) || LONE_COLUMN.test(text) || hasLooseBracket(text)) return 'moves';
  const all = text.replace(MOVE_NUMBER, '').match(/\p{L}[\p{L}\p{M}]*|\p{Extended_Pictographic}|\d+/gu) ?? [];
  const pieces = all.filter((piece) => !FILLER.test(piece));
  const words = pieces.filter((piece) => /^(?:\D{3}|\p{Lu}\D|\P{ASCII})/u.test(piece));
  const moves = movesIn(text);
  if (moves > 1 || (moves === 1 && (words.length === 0 || !/^\W*\p{Lu}/u.test(text)))) return 'moves';
  if (moves === 1) return words.length > 1 || text.includes(':') ? 'mention' : 'title';
  if (DATE_OR_COUNT.test(text)) return 'note';
  const isLabel = LABEL.test(pieces.join(' '));
  if (!isLabel && (DAMAGED_MOVE.test(pieces.join(' ')) || (words.length < 2 && LONE_TOKEN.test(text)))) {
    if (/^[^\p{L}\d]*\p{L}{2,}(?:: | ?= ?)\d/u.test(text)) return 'note';
    const isNumberedName = words.length > 0 && /^[^\p{L}\d]*(?:\p{Lu}\p{L}+|\p{L}{5,}) #?\d(?!,)/u.test(text);
    return isNumberedName && !LONE_TOKEN.test(text) ? 'title' : 'moves';
  }
  if (words.length === 0) return pieces.length === 0 && all.length > 0 && !/\d/.test(text) ? 'title' : 'scrap';
  if (MOVE_NUMBER.test(text)) return 'title';
  if (ABOUT_A_TURN.test(text) || (/\S +\S+ +\S|[.!]\s*$/.test(text) && !/:\s*$/.test(text))) return 'sentence';
  const isLoneWord = words.length === 1 && /^\P{L}*\p{Ll}[^:=]*$|\p{L}[,;\t]?\d\b|:\s*$/u.test(text);
  return !isLabel && (isLoneWord || /^\w+[,;\t]\w+$/.test(text)) ? 'title' : 'note';
}

const SPELLINGS = [
  /[a-gA-G](?:['"]?[,;\t] ?['"]?)?[1-4]/, // c2 and c,2
  /[a-gA-G],? [Tt]oken [1-4]/, // column c, token 2
  /[b-g] [1-4]|a [1-4](?![ -][a-z]{2})/, // c 2, but not "a 3-way tie"
].map(({ source }) => source);
const MOVES = new RegExp(`(?<![\\p{L}\\d])(?:${SPELLINGS.join('|')}){1,99}(?![\\p{L}\\d])`, 'gu');

/** How many times a text has something that reads as a move. */
export function movesIn(text: string): number {
  return text.match(MOVES)?.reduce((sum, run) => sum + run.replace(/\D/g, '').length, 0) ?? 0;
}

/** Whether a line has a piece of a move in brackets, such as `'d', 1]`. */
export function hasLooseBracket(text: string): boolean {
  const isUnpaired = text.match(/[[{]/g)?.length !== text.match(/[\]}]/g)?.length;
  return isUnpaired || /[[(] ?['"][a-z]\b(?! [a-z])|['"], ?\d[\])]|^\W{0,4}\[ ?['"]/i.test(text);
}

const NEW_GAME = [
  /^ *(?:```|~~~\w*$)|^#{2,6} \p{L}{3}/u, // a second block of code, or a second section
  /^\W*(?:game|match)[ _]?#?(?:\d|(?<= )(?:[b-z]|two|three)\b)/i,
  /^\W*(?:a |the )?(?:new|next|second|third|another|\d\w\w) (?:game|match)\b/i,
];

/** Whether a line that stands between two moves starts another game, even as a comment. */
export function startsGame({ whole }: Line): boolean {
  return NEW_GAME.some((pattern) => pattern.test(whole));
}
