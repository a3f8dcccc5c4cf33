import { createRequire } from 'node:module';

/** A syntax error, and how many characters into the text it is. */
type Fault = Error & { pos: number };

const load = createRequire(import.meta.url);

/** TypeScript as JavaScript, with every line where it was. A syntax error is thrown with its `pos`. */
export function stripTypes(text: string): string {
  const { transform }: typeof import('sucrase') = load('sucrase');
  // After a fault inside `(t) => { … }` sucrase backs up, and blames the arrow. The furthest it got is the true place.
  const parser = load('sucrase/dist/parser/tokenizer/state.js').default.prototype;
  const backUp = parser.restoreFromSnapshot;
  let furthest: Fault | undefined;
  parser.restoreFromSnapshot = function (this: { error?: Fault }, snapshot: unknown): void {
    if (this.error && this.error.pos > (furthest?.pos ?? -1)) furthest = this.error;
    backUp.call(this, snapshot);
  };
  try {
    return transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    throw furthest && furthest.pos > (error as Fault).pos ? furthest : error;
  } finally {
    parser.restoreFromSnapshot = backUp;
  }
}
