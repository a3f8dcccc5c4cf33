import type { Operator } from '../fraction.ts';
import type { WrittenSymbol } from './symbols.ts';

export function isOperator(kind: string | undefined): kind is Operator {
  return kind === '+' || kind === '-' || kind === '*' || kind === '/';
}

/** A line goes on while a bracket is open, after a sign, and when the next starts with an equals sign. */
export function joinBrokenLines(symbols: readonly WrittenSymbol[]): WrittenSymbol[] {
  const kept: WrittenSymbol[] = [];
  let depth = 0;
  for (const symbol of symbols) {
    const last = kept.at(-1)?.kind;
    if (symbol.kind === 'open') depth++;
    if (symbol.kind === 'close') depth--;
    if (symbol.kind === 'newline' && (depth > 0 || last === '=' || last === 'newline' || isOperator(last))) continue;
    if (symbol.kind === '=' && last === 'newline') kept.pop();
    if (symbol.kind !== '=' || kept.at(-1)?.kind !== '=' || last === '=') kept.push(symbol);
  }
  return kept;
}
