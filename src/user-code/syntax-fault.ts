import { droppedCode, type Token } from './dropped-code.ts';
import { locationAt, type SourceLocation, type UserFile } from './user-file.ts';

/** Code that cannot be read. It is told by a field, as a class would not survive the trip from Node's loader thread. */
export type SyntaxFault = SyntaxError & { unreadableAt: SourceLocation };

/** The prototype of the state of sucrase's parser. It is not public, which is why package.json pins the version. */
export interface ParserState {
  /** Called as each state is made, which is once for a file. */
  __init(): void;
  restoreFromSnapshot(snapshot: unknown): void;
}

type ParseError = Error & { pos?: number };

function syntaxFault(message: string, unreadableAt: SourceLocation): SyntaxFault {
  return Object.assign(new SyntaxError(message.replace(/ \(\d+:\d+\)$/, '')), { unreadableAt });
}

/** For a fault that the engine found itself, which may count a line that was added after the file's last. */
export function syntaxFaultOn(line: number | undefined, file: UserFile, message: string): SyntaxFault {
  return syntaxFault(message, { url: file.url, line: line && Math.min(line, locationAt(file, Infinity).line) });
}

/** Runs sucrase on a file, and throws a `SyntaxFault` if it cannot be read, or if some of its code would be lost. */
export function placingSyntaxFaults(file: UserFile, parser: ParserState, transform: () => string): string {
  const begin = parser.__init;
  let state = { tokens: [] as Token[] };
  parser.__init = function (this: typeof state): void {
    state = this;
    begin.call(this);
  };
  try {
    const code = blamingFurthest(file, parser, transform);
    const dropped = droppedCode(file.text, state.tokens);
    if (dropped) throw syntaxFault(dropped.message, locationAt(file, dropped.at));
    return code;
  } finally {
    parser.__init = begin;
  }
}

/** After a fault inside `(t) => { … }` sucrase backs up and blames the arrow, so the furthest that it got is noted. */
function blamingFurthest(file: UserFile, parser: ParserState, transform: () => string): string {
  const backUp = parser.restoreFromSnapshot;
  let furthest: ParseError | undefined;
  parser.restoreFromSnapshot = function (this: { error?: ParseError }, snapshot: unknown): void {
    if ((this.error?.pos ?? -1) > (furthest?.pos ?? -1)) furthest = this.error;
    backUp.call(this, snapshot);
  };
  try {
    return transform();
  } catch (thrown) {
    const error = thrown as ParseError;
    const { message, pos } = (furthest?.pos ?? -1) > (error.pos ?? Infinity) ? (furthest as ParseError) : error;
    throw syntaxFault(message, pos === undefined ? { url: file.url } : locationAt(file, pos));
  } finally {
    parser.restoreFromSnapshot = backUp;
  }
}
