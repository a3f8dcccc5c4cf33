// Sucrase's parser is not public, which is why package.json pins its version.
import { transform } from 'sucrase/dist/esm/index.js';
import State from 'sucrase/dist/esm/parser/tokenizer/state.js';
import { locationAt, syntaxFault, type UserFile } from '../files/source.ts';
import { droppedCode, type Token } from './dropped-code.ts';

type ParseError = Error & { pos?: number };

/**
 * A file without its types, and with `require` and `exports` for its imports and exports. Every line stays where it
 * was. It throws a `SyntaxFault` if the file cannot be read, or if some of its code would be lost.
 */
export function transformed(file: UserFile, hasTypes: boolean): { code: string; tokens: Token[] } {
  const parser = State.prototype;
  const { __init: begin, restoreFromSnapshot: backUp } = parser;
  let state = { tokens: [] as Token[] };
  let furthest: ParseError | undefined;
  parser.__init = function (this: typeof state): void {
    state = this;
    begin.call(this);
  };
  // After a fault inside `(t) => { … }` sucrase backs up and blames the arrow, so the furthest that it got is noted.
  parser.restoreFromSnapshot = function (this: { error?: ParseError }, snapshot: unknown): void {
    if ((this.error?.pos ?? -1) > (furthest?.pos ?? -1)) furthest = this.error;
    backUp.call(this, snapshot);
  };
  let code: string;
  try {
    const options = { disableESTransforms: true, preserveDynamicImport: true };
    const text = file.text.replace(/^#!/, '//');
    ({ code } = transform(text, { ...options, transforms: hasTypes ? ['typescript', 'imports'] : ['imports'] }));
  } catch (thrown) {
    const error = thrown as ParseError;
    const { message, pos } = (furthest?.pos ?? -1) > (error.pos ?? Infinity) ? (furthest as ParseError) : error;
    throw syntaxFault(message, pos === undefined ? { url: file.url } : locationAt(file, pos));
  } finally {
    Object.assign(parser, { __init: begin, restoreFromSnapshot: backUp });
  }
  const dropped = droppedCode(file.text, state.tokens);
  if (dropped) throw syntaxFault(dropped.message, locationAt(file, dropped.at));
  return { code, tokens: state.tokens };
}
