// Sorts the lines of plain moves or of a program's output into those that hold moves and those that are words.
import { isMove, readMove } from './bracketed-move.ts';
import type { Group } from './brackets.ts';
import { notRun } from './code.ts';
import { readCompact } from './compact.ts';
import { type Entry, LEFT_OUT, unreadable } from './entry.ts';
import type { Line } from './source.ts';
import { hasLooseBracket, isBlank, isRule, isTitle, movesIn } from './titles.ts';

/** A line and the moves in it. A title or an empty line has none. */
export interface Row extends Line {
  entries: Entry[];
  /** The words before the moves, as in "Friday: c2 d1". */
  caption?: string;
  /** Whether its moves are in brackets, as a program prints them. */
  isPrinted: boolean;
}

/** A spreadsheet's hint, and the headers that pandas and spreadsheets give to columns with no names. */
const PREAMBLE = /^["' ]*sep=|^[,;\t]0[,;\t]1\W*$|^(?:\W{0,3}column ?\d)+\W*$/i;
/** "3.", "#3" or "Move 3:". A browser's console puts (2) before every pair, so that is no number. */
const NUMBER = /^(?! *\(2\) $)\W*(?:(move|turn|step) #?)?(\d+)(?:\W*$|[.):] )|\b(move|turn) #?(\d+)/i;
/** What a console shows after a call that gives nothing back. */
const RETURNED = /^(?:None|undefined)\s*$/;
/** "Friday: c2 d1" or "moves = c2 d1". */
const CAPTIONED = /^([^:=]*)[:=](\W*(?:\d+\W+)?[a-z]\W{0,4}\d.*)$/i;
/** "3 *" or "for i in range(3):", before a move. */
const CODE_BEFORE = /[\w)\]] ?[*+]=? ?$|^\s*(?:for|while|if) .*[:)]/;
/** "* 3", ".reverse()" or "for i in x", after one. */
const CODE_AFTER = /^ *[*+x×] ?[\d[(]|^ *[*+] \w|^\.\w|^\[|^ (?:for|if) \w+ (?:in|else) /;
/** What is left of a move that has lost a bracket. */
const HALF_A_MOVE = /\(\W{0,9}$|[,'"] ?\d\]|['"][a-z]['"]/i;

export function* rowsOf(lines: Line[], text: string, groups: Group[]): Generator<Row> {
  const moves = groups.filter(isMove);
  const lastPrinted = moves.at(-1)?.line ?? Infinity;
  let next = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (line.whole === '' || (line.number > lastPrinted && RETURNED.test(line.text))) continue;
    const first = next;
    // An object may be spread over several lines.
    while (moves[next]?.line === index + 1) index = moves[next++].lastLine - 1;
    if (next > first) yield readPrinted(line, text, moves.slice(first, next));
    else if (moves.length > 0 && isMention(line.text)) yield rowOf(line, []);
    else yield readPlain(line);
  }
}

function rowOf({ number, whole, text }: Line, entries: Entry[], caption?: string, isPrinted = false): Row {
  return { number, whole, text, entries, caption, isPrinted };
}

/** Where the moves are in brackets, "Room B2" and "Winning move: d1" are only words. */
function isMention(text: string): boolean {
  return movesIn(text) === 1 && /^\W*\p{Lu}/u.test(text) && isTitle(text);
}

function readPlain(line: Line): Row {
  const { text, number } = line;
  if (isBlank(text) || isRule(text) || PREAMBLE.test(text)) return rowOf(line, []);
  const [, caption, rest] = CAPTIONED.exec(text) ?? [];
  const isCaption = caption !== undefined && isTitle(caption) && movesIn(caption) === 0;
  if (!isCaption && isTitle(text) && movesIn(text) === 0) return rowOf(line, []);
  const entries = [...readCompact(isCaption ? rest : text, number)];
  if (entries.length === 0 || 'fault' in entries[0] || hasLooseBracket(text)) {
    return rowOf(line, [unreadable(text, number)]);
  }
  return rowOf(line, entries, isCaption ? caption : undefined);
}

/** Reads moves in brackets, with a program's words before or after them. */
function readPrinted(line: Line, text: string, moves: Group[]): Row {
  const entries: Entry[] = [];
  const start = text.lastIndexOf('\n', moves[0].from) + 1;
  let from = start;
  for (const move of moves) {
    const lead = text.slice(from, move.from);
    if (CODE_BEFORE.test(lead)) throw notRun(line.text, line.number);
    const [, unit, digits, otherUnit, otherDigits] = NUMBER.exec(lead) ?? [];
    const number = (digits ?? otherDigits) ? Number(digits ?? otherDigits) : undefined;
    const isTurn = /turn/i.test(unit ?? otherUnit ?? '');
    entries.push(isBeside(lead) ? { number, isTurn, ...readMove(move) } : unreadable(lead, move.line));
    from = move.to;
  }
  const [tail] = text.slice(from).split('\n', 1);
  if (CODE_AFTER.test(tail)) throw notRun(tail, line.number);
  if (!isBeside(tail)) entries.push(unreadable(tail, line.number));
  const lead = text.slice(start, moves[0].from);
  return rowOf(line, entries, /\p{L}/u.test(lead) ? lead : undefined, true);
}

/** Whether text on the same line as a move in brackets is free of other moves, whole or damaged. */
function isBeside(text: string): boolean {
  // The bracket of "3)" is a number's, and needs no partner.
  const unpaired = text.replace(/^\W*(?:\w+ )?\d+\)|\([^()]*\)/g, '');
  const isHalfMove = /\d\)/.test(unpaired) || HALF_A_MOVE.test(text);
  return !isHalfMove && !hasLooseBracket(text) && !LEFT_OUT.test(text) && movesIn(text) === 0;
}
