// The grammar of rows with no header: titles, then lines of plain or printed moves, then closing lines.
import { type Code, type Group, isMove, readMove } from './brackets.ts';
import { type Entry, readPlainMoves, twoGames, unreadable } from './entry.ts';
import { ABOUT_A_TURN, hasLooseBracket, type Kind, kindOf, LEFT_OUT, type Line, movesIn, startsGame } from './lines.ts';
import { notRun } from './list.ts';

/** A line, and the moves in it. */
interface Row extends Line {
  kind: Kind;
  entries: Entry[];
  /** The words before the moves, as in "Friday: c2 d1". */
  caption?: string;
}

/** The kinds of line that are passed over, besides blanks and rules. Brackets show which lines are moves. */
const PASSED_OVER: Record<'plain' | 'printed', Record<'above' | 'between' | 'below', Kind[]>> = {
  plain: { above: ['sentence', 'note', 'title'], between: [], below: ['sentence', 'note'] },
  printed: {
    above: ['sentence', 'note', 'title', 'mention'],
    between: ['sentence', 'mention'],
    below: ['sentence', 'note', 'mention', 'none'],
  },
};

/** The first line of a loop, which would play the calls in it many times. */
const LOOP = /^\s*(?:for \w+ in |(?:for|while) ?\().*[:{]\s*$/;

/** Reads moves that are plain or printed, one or many to a line. Gives nothing if there are none. */
export function readRows(lines: Line[], code: Code): Entry[] | undefined {
  const printed = code.groups.filter(isMove);
  const isPrinted = printed.length > 0;
  const rows = [...rowsOf(lines, code.text, printed)];
  const played = rows.filter((row) => row.kind === 'moves');
  if (played.length === 0) return undefined;
  const [first, last] = [played[0], played[played.length - 1]];
  const above = rows.filter((row) => row.number < first.number);
  const gaps = rows.filter((row) => row.kind !== 'moves' && row.number > first.number && row.number < last.number);
  // Words between every two moves are a program's habit, and no second title.
  const isChatty = isPrinted && gaps.filter((row) => /\p{L}/u.test(row.text)).length >= played.length - 1;
  if (played.every((row) => !row.entries.some((entry) => entry.fault))) {
    checkOneGame(played, isChatty ? [] : above, gaps, isPrinted);
  }
  // Only a list is followed through a program, so a name for other moves must not be used again.
  const name = /^(?:\w+ )?(\w{1,99}) *=/.exec(first.text)?.[1];
  const use = new RegExp(`[(,=*+] ?${name}\\b|\\b${name}(?:\\.\\w|\\[| ?[*+=])`);
  const statement =
    (name && rows.find((row) => row.number > last.number && use.test(row.text))) ||
    (/\w\(/.test(first.text) && above.find((row) => LOOP.test(row.text)));
  if (statement) throw notRun(statement.text, statement.number);

  const passed = PASSED_OVER[isPrinted ? 'printed' : 'plain'];
  const entries = rows.flatMap(({ kind, entries, text, number }) => {
    if (['moves', 'blank', 'rule'].includes(kind)) return entries;
    const place = number < first.number ? 'above' : number > last.number ? 'below' : 'between';
    const isPassed = passed[place].includes(kind) || (isChatty && place === 'between' && kind === 'note');
    return isPassed ? [] : [unreadable(text, number)];
  });
  if (!isPrinted && /(?:\b(?:and|then|move|turn|column)|->|→)$/i.test(last.text.trim())) {
    entries.push({ line: last.number, fault: 'the list stops before it. Was it cut off?' });
  }
  return entries;
}

function* rowsOf(lines: Line[], text: string, printed: Group[]): Generator<Row> {
  for (let index = 0, next = 0; index < lines.length; index++) {
    const [line, first] = [lines[index], next];
    // An object may be spread over several lines.
    while (printed[next]?.line === index + 1) index = printed[next++].lastLine - 1;
    if (next > first) yield readPrinted(line, text, printed.slice(first, next));
    else if (line.whole !== '') yield readPlain(line, printed.length > 0);
  }
}

function readPlain(line: Line, isAmongPrinted: boolean): Row {
  const { text, number } = line;
  const kind = kindOf(text);
  if (isAmongPrinted && kind !== 'moves' && movesIn(text) > 0) return { ...line, kind, entries: [] };
  const [, lead = '', rest] = /^([^:=]*)[:=](\W*(?:\d+\W+)?[a-z]\W{0,4}\d.*)$/i.exec(text) ?? [];
  const caption = PASSED_OVER.plain.above.includes(kindOf(lead)) ? lead : undefined;
  if (!caption && kind !== 'moves' && movesIn(text) === 0) return { ...line, kind, entries: [] };
  const entries = [...readPlainMoves(caption ? rest : text, number)];
  const isRead = entries.length > 0 && !entries[0].fault && !hasLooseBracket(text);
  return { ...line, kind: 'moves', entries: isRead ? entries : [unreadable(text, number)], caption };
}

/** "3.", "#3" or "Move 3:". A browser's console puts (2) before every pair, so that is no number. */
const NUMBER = /^(?! *\(2\) $)\W*(?:(?:move|turn|step) #?)?(\d+)(?:\W*$|[.):] )|\b(?:move|turn) #?(\d+)/i;
/** "3 *" or "for i in range(3):", before a move. */
const CODE_BEFORE = /[\w)\]] ?[*+]=? ?$|^\s*(?:for|while|if) .*[:)]/;
/** "* 3", ".reverse()" or "for i in x", after one. */
const CODE_AFTER = /^ *[*+x×] ?[\d[(]|^ *[*+] \w|^\.\w|^\[|^ (?:for|if) \w+ (?:in|else) /;

/** Reads moves in brackets, with a program's words before or after them. */
function readPrinted(line: Line, text: string, moves: Group[]): Row {
  const start = text.lastIndexOf('\n', moves[0].from) + 1;
  const leads = moves.map((move, i) => text.slice(moves[i - 1]?.to ?? start, move.from));
  const [tail] = text.slice(moves[moves.length - 1].to).split('\n', 1);
  if (leads.some((lead) => CODE_BEFORE.test(lead))) throw notRun(line.text, line.number);
  if (CODE_AFTER.test(tail)) throw notRun(tail, line.number);
  const entries = leads.map((lead, i): Entry => {
    if (holdsMove(lead)) return unreadable(lead, moves[i].line);
    const digits = NUMBER.exec(lead)?.slice(1).join('');
    const numbering = /\bturn #?\d/i.test(lead) ? 'turn' : undefined;
    return { number: digits ? Number(digits) : undefined, numbering, ...readMove(moves[i]) };
  });
  if (holdsMove(tail)) entries.push(unreadable(tail, line.number));
  return { ...line, kind: 'moves', entries, caption: /\p{L}/u.test(leads[0]) ? leads[0] : undefined };
}

/** Whether the text beside a printed move holds another, or what is left of one that has lost a bracket. */
function holdsMove(text: string): boolean {
  // The bracket of "3)" is a number's, and needs no partner.
  const unpaired = text.replace(/^\W*(?:\w+ )?\d+\)|\([^()]*\)/g, '');
  const isHalfMove = /\d\)/.test(unpaired) || /\(\W{0,9}$|[,'"] ?\d\]|['"][a-z]['"]/i.test(text);
  return isHalfMove || hasLooseBracket(text) || LEFT_OUT.test(text) || movesIn(text) > 0;
}

/** What a program says as a game starts or ends. */
const START_OR_END =
  /\b(?:welcome|start(?:ing|ed)?|restart|seed|finished|ended|game over|generated|end of)\b|(?:game|match)\W{0,3}\d/i;
/** Two titles, each over its own pair of a spreadsheet's columns. */
const SIDE_BY_SIDE = /\w"?(?:,,|;;|\t\t)"?\w|token.{0,40}[,;\t].{0,40}token/i;

/** Rows have no brackets or header to end them, so a second game shows only by what stands before it. */
function checkOneGame(played: Row[], titles: Row[], gaps: Row[], isPrinted: boolean): void {
  const firstWords = ({ text }: Row) => (text.match(/\p{L}+/gu) ?? []).slice(0, 2).join(' ');
  const openings = new Set(titles.filter((row) => !ABOUT_A_TURN.test(row.text)).map(firstWords));
  openings.delete('');
  const isBreak = (row: Row) => row.kind === 'rule' || startsGame(row) || START_OR_END.test(row.text);
  const hasLongRows = played.some((row) => row.entries.length > 1);
  const roundOf = ({ caption = '' }: Row) => Number(/round (\d+)/i.exec(caption)?.[1]);
  // A program may print a name before each move, but "Monday: c2 d1" and "Tuesday: a1" are two games.
  function isCaptionOfGame(row: Row, previous: Row): boolean {
    if (row.caption === undefined || roundOf(row) >= roundOf(previous)) return false;
    if (!isPrinted || roundOf(row) < roundOf(previous) || /\b(?:last|winning|final|best)\b/i.test(row.caption))
      return true;
    return (hasLongRows || !previous.caption) && !/\b(?:move|turn|round|token|column)\b/i.test(row.caption);
  }
  const sign =
    gaps.find((row) => isBreak(row) || openings.has(firstWords(row))) ??
    titles.find((row) => hasLongRows && SIDE_BY_SIDE.test(row.text)) ??
    played.slice(1).find((row, i) => isCaptionOfGame(row, played[i]));
  if (sign) throw twoGames(sign.whole, sign.number);
}
