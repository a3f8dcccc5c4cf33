import { quote } from '../../error.ts';

export type Reason =
  | 'syntax'
  | 'not-a-tile'
  | 'tile-reused'
  | 'tiles-unused'
  | 'not-positive'
  | 'fraction'
  | 'divide-by-zero'
  | 'wrong-result'
  | 'too-long';

/** A stretch of the working, as `slice` takes it. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Thrown where the reading of a working stops. `checkWorking` turns it into a verdict. */
export class Fault {
  readonly reason: Reason;
  readonly message: string;
  readonly from: number;
  readonly to: number;
  /** The tiles that a working should have used. */
  leftOver?: readonly number[];

  constructor(reason: Reason, { from, to }: Span, message: string) {
    this.reason = reason;
    this.message = message;
    this.from = from;
    this.to = to;
  }
}

/** What `read` gives, or the fault that stopped it. */
export function attempt<Result>(read: () => Result): Result | Fault {
  try {
    return read();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

export function across(first: Span, last: Span): Span {
  return { from: first.from, to: last.to };
}

/** In quotes, with a backslash as it was typed. */
export function quoted(text: string): string {
  return quote(text).replaceAll('\\\\', '\\');
}

/** Cut short if it would swamp a message. */
export function brief(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length > 50 ? `${line.slice(0, 50)}…` : line;
}
