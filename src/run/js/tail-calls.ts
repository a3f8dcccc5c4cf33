import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';

/** A word or a sign of the code, as sucrase's parser gives it. */
interface Token {
  type: number;
  start: number;
  end: number;
}

/**
 * WebKit drops a function from the stack when its last act is a call, as in `(t) => t.dot(5)`, and the line goes with
 * it. So each result is first assigned to `holder`. No line moves.
 */
export function withoutTailCalls(code: string, tokens: readonly Token[], holder: string): string {
  let [changed, copied] = ['', 0];
  for (const [i, token] of tokens.entries()) {
    const next = tokens[i + 1];
    if (!next || !isBeforeResult(token, next, code)) continue;
    changed += `${code.slice(copied, next.start)} ${holder} = `;
    copied = next.start;
  }
  return changed + code.slice(copied);
}

function isBeforeResult({ type, end }: Token, next: Token, code: string): boolean {
  if (type === TokenType.arrow) return next.type !== TokenType.braceL;
  if (type !== TokenType._return || code.slice(end, next.start).includes('\n')) return false;
  return next.type !== TokenType.semi && next.type !== TokenType.braceR;
}
