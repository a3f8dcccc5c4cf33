import { quote, TurtleboardError } from '../../error.ts';

/** One move as it was written, not yet checked. */
export interface Written {
  line: number;
  column: string;
  token: string;
  /** The move's own number, if it was given one. */
  number?: number;
  /** Whether that number counts turns, so that the next move may share it. */
  isTurn?: boolean;
  /** Whether that number has no mark of one, so that it could be a token. */
  isBare?: boolean;
  /** Whether that number has a heading or a key of its own, so that it cannot be a list's bullet. */
  isNamed?: boolean;
  /** The game that it says it belongs to. */
  game?: string;
}

/** Why what stands in a move's place cannot be read. */
interface Fault {
  line: number;
  fault: string;
}

/** Every grammar turns its text into these, so that the first fault is reported by its move's number. */
export type Entry = Written | Fault;

/** A refusal that is about one line of the list, counted from 1. */
export class ListError extends TurtleboardError {
  readonly listLine: number;

  constructor(code: string, message: string, listLine: number) {
    super(code, message);
    this.listLine = listLine;
  }
}

/** What a program or a person leaves in place of the moves that are not shown. */
export const LEFT_OUT = /^[^\p{L}\d.]*\.\.|\b\d{1,9} more\b|\b(?:truncated|omitted|and so on)\b|^\W*etc\b/iu;

/** The fault for text that is no move, no title and no comment. */
export function unreadable(text: string, line: number): Fault {
  const advice = LEFT_OUT.test(text)
    ? 'stands for moves that were left out. Give the whole list.'
    : 'is not a move such as c2. Mend it, or if it is a note, start it with #.';
  return { line, fault: `${quote(text.trim())} ${advice}` };
}
