/** A syntax error, and how many characters into the text it is. */
export type Fault = Error & { pos: number };

/** The prototype of the state of sucrase's parser. */
interface ParserState {
  restoreFromSnapshot(snapshot: unknown): void;
}

/**
 * Runs sucrase so that a syntax error is thrown with its true `pos`. After a fault inside `(t) => { … }` sucrase backs
 * up, and blames the arrow. The furthest it got is the true place.
 */
export function withTrueFault(parser: ParserState, transform: () => string): string {
  const backUp = parser.restoreFromSnapshot;
  let furthest: Fault | undefined;
  parser.restoreFromSnapshot = function (this: { error?: Fault }, snapshot: unknown): void {
    if (this.error && this.error.pos > (furthest?.pos ?? -1)) furthest = this.error;
    backUp.call(this, snapshot);
  };
  try {
    return transform();
  } catch (error) {
    throw furthest && furthest.pos > (error as Fault).pos ? furthest : error;
  } finally {
    parser.restoreFromSnapshot = backUp;
  }
}
