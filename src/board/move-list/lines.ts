// The grammar of lines: titles, then lines of moves, then closing lines.
import { TurtleboardError } from '../../error.ts';
import { type Code, checkName } from './calls.ts';
import { assignedName, isStatement, notRun } from './code.ts';
import { countIn } from './count.ts';
import { type Entry, unreadable } from './entry.ts';
import { ABOUT_A_TURN, checkOneGame } from './one-game.ts';
import { resembler } from './resemblance.ts';
import type { Row } from './rows.ts';
import { isBlank, isClosingLine, isRule } from './titles.ts';

/** An end that promises another move. */
const UNFINISHED = /(?:\b(?:and|then|move|turn|column)|->|→)$/i;
/** The first line of a loop, which would play the calls in it many times. */
const LOOP = /^\s*(?:for \w+ in |(?:for|while) ?\().*[:{]\s*$/;

/** Reads moves that are written plainly or printed by a program, one or many to a line. */
export function readLines(rows: Row[], code: Code): Entry[] {
  const played = rows.filter((row) => row.entries.length > 0);
  if (played.length === 0 && rows.some((row) => countIn(row) === 0)) return [];
  if (played.length === 0) {
    throw new TurtleboardError('bad-move-list', 'No moves were found. Write each as a column and a token: c2 d1 c4.');
  }
  const [first, last] = [played[0], played[played.length - 1]];
  const sound = played.filter((row) => row.entries.every((entry) => !('fault' in entry)));
  const above = rows.filter((row) => row.number < first.number);
  const below = rows.filter((row) => row.number > last.number);
  const gaps = rows.filter((row) => row.entries.length === 0 && row.number > first.number && row.number < last.number);
  const remarks = gaps.filter((row) => /\p{L}/u.test(row.text));
  // Words between every two moves are a program's habit, and head no game.
  const isChatty = remarks.length > 0 && remarks.length >= played.length - 1;
  if (sound.length === played.length) {
    checkOneGame(played, isChatty ? [] : above, gaps);
    checkCode(first, above, below, code);
  }

  const resemblesMove = resembler(sound);
  const entries = rows.flatMap((row) => {
    if (row.entries.length > 0 || isBlank(row.text) || isRule(row.text)) return row.entries;
    const isBelow = row.number > last.number;
    const isInPlace = isBelow
      ? isClosingLine(row.text) || isStatement(row.text)
      : row.number < first.number || (first.isPrinted && isClosingLine(row.text) && (isChatty || isRemark(row.text)));
    return isInPlace && !resemblesMove(row.text, isBelow) ? [] : [unreadable(row.text, row.number)];
  });
  if (UNFINISHED.test(last.text.trim()) && !last.isPrinted) {
    entries.push({ line: last.number, fault: 'the list stops before it. Was it cut off?' });
  }
  return entries;
}

/** Whether a line is what a program may say between two moves. A bare name could head another game. */
function isRemark(text: string): boolean {
  const isSentence = /\S +\S+ +\S|[.!]\s*$/.test(text) && !/:\s*$/.test(text);
  return isSentence || ABOUT_A_TURN.test(text);
}

function checkCode(first: Row, above: Row[], below: Row[], code: Code): void {
  const loop = above.find((row) => LOOP.test(row.text));
  if (loop && /\w\(/.test(first.text)) throw notRun(loop.text, loop.number);
  const name = assignedName(first.text.slice(0, first.text.indexOf('=') + 1));
  if (name) checkName(name, below, code);
}
