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
export function transformFile(file: UserFile, hasTypes: boolean): { code: string; tokens: Token[] } {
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
  const text = file.text.replace(/^#!/, '//');
  let code: string;
  try {
    code = toCommonJS(text, hasTypes);
  } catch (thrown) {
    const error = thrown as ParseError;
    const { message, pos } = (furthest?.pos ?? -1) > (error.pos ?? Infinity) ? (furthest as ParseError) : error;
    throw syntaxFault(message, pos === undefined ? { url: file.url } : locationAt(file, pos));
  } finally {
    Object.assign(parser, { __init: begin, restoreFromSnapshot: backUp });
  }
  const dropped = droppedCode(file.text, state.tokens);
  if (dropped) throw syntaxFault(dropped.message, locationAt(file, dropped.at));
  const split = withExportsSplit(text, state.tokens);
  return { code: split === text ? code : toCommonJS(split, hasTypes), tokens: state.tokens };
}

function toCommonJS(text: string, hasTypes: boolean): string {
  const options = { disableESTransforms: true, preserveDynamicImport: true };
  return transform(text, { ...options, transforms: hasTypes ? ['typescript', 'imports'] : ['imports'] }).code;
}

/**
 * Gives each exported variable a statement of its own. Sucrase exports only the first of `const a = 1, b = 2`, leaves
 * out one that has no value yet, and lets a pattern run on from a line with no semicolon.
 */
function withExportsSplit(text: string, tokens: readonly Token[]): string {
  const wordAt = (i: number): string => text.slice(tokens[i]?.start ?? text.length, tokens[i]?.end);
  let [split, copied] = ['', 0];
  for (const [i, { isType }] of tokens.entries()) {
    const keyword = wordAt(i + 1);
    if (isType || wordAt(i) !== 'export' || !/^(const|let|var)$/.test(keyword) || wordAt(i + 2) === 'enum') continue;
    let at = i + 1;
    do {
      const isFirst = at === i + 1;
      const { start, end } = tokens[isFirst ? i : at];
      const name = wordAt(++at);
      let depth = 0;
      do {
        if (/^([[{]|\$\{)$/.test(wordAt(at))) depth++;
        else if (/^[\]}]$/.test(wordAt(at))) depth--;
        at++;
      } while (depth > 0 && at < tokens.length);
      while (tokens[at]?.isType) at++;
      const valueEnd = wordAt(at) === '=' ? tokens[at].rhsEndIndex : undefined;
      at = valueEnd ?? at;
      if (isFirst && valueEnd && !/^[[{]$/.test(name)) continue;
      const declared = valueEnd ? '' : `${name} ??= undefined;`;
      split += `${text.slice(copied, start)};${declared}export ${isFirst ? '' : `${keyword} `}`;
      copied = end;
    } while (wordAt(at) === ',');
  }
  return split + text.slice(copied);
}
