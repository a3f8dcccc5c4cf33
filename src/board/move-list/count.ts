import { quote } from '../../error.ts';
import { counted } from '../../text/plural.ts';
import { type Entry, ListError } from './entry.ts';
import type { Line } from './source.ts';

/** "Finished after 3 moves" or "Zero moves were generated", but not "Token 3 won after 8 moves". */
const COUNT =
  /^(?:finished after |there (?:were|are|was) |only |total:? )?(\d+|zero|no|one) moves?(?: were| was)?(?: generated| played| made| in all| in total| this time)?[.!]?$/i;
const NUMBERS: Record<string, number> = { zero: 0, no: 0, one: 1 };

/** How many moves a line says that there are, if it does. */
export function countIn({ text }: Line): number | undefined {
  const count = COUNT.exec(text.trim())?.[1].toLowerCase();
  return count === undefined ? undefined : (NUMBERS[count] ?? Number(count));
}

/** Refuses a list that has more or fewer moves than it says. */
export function checkCount(lines: Line[], moves: Entry[]): void {
  for (const line of lines) {
    const count = countIn(line);
    if (count === undefined || count === moves.length) continue;
    const isSoFar = count > 0 && count === moves.findIndex((move) => move.line > line.number);
    if (isSoFar) continue;
    const clash = `Line ${line.number} says ${quote(line.text.trim())}, but the list has ${counted(moves.length, 'move')}.`;
    const advice = 'Give the whole of one game, or start that line with #.';
    throw new ListError('bad-move-list', `${clash} ${advice}`, line.number);
  }
}
