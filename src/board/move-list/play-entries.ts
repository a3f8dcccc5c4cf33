import { quote, TurtleboardError } from '../../error.ts';
import { type Move, play } from '../rules.ts';
import { type Entry, ListError } from './entry.ts';
import type { Line } from './source.ts';

/** Plays the entries in order, and refuses the first bad one by its number and, among several lines, its line. */
export function playEntries(entries: Entry[], lines: Line[]): Move[] {
  let current: Entry | undefined;
  function* pairs(): Generator<unknown> {
    for (const [index, entry] of entries.entries()) {
      current = entry;
      if ('fault' in entry) throw new TurtleboardError('bad-move', `Move ${index + 1}: ${entry.fault}`);
      const token = entry.token.trim();
      // Spreadsheets write 2 as 2.0 or 2,00.
      const whole = /^(\d{1,9})(?:[.,]0+)?$/.exec(token);
      yield [entry.column.trim().toLowerCase(), whole ? Number(whole[1]) : token];
    }
  }
  try {
    return play(pairs()).moves;
  } catch (error) {
    if (!(error instanceof TurtleboardError) || !current || !lines.slice(1).some((line) => line.whole)) throw error;
    const text = quote(lines[current.line - 1].whole.trim());
    const shown = error.message.includes(text) ? '' : `: ${text}`;
    throw new ListError(error.code, `${error.message} See line ${current.line} of the list${shown}.`, current.line);
  }
}
