import { tokenize } from '../files/words.ts';

interface Bracket {
  sign: string;
  line: number;
}

export const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

const opens = (word: string): boolean => /^[([{]$/.test(word);
const closes = (word: string): boolean => /^[)\]}]$/.test(word);

/** A line, and then each that opens a bracket around it, innermost first. */
export function linesAround(code: string, line: number): number[] {
  const open: number[] = [];
  for (const { word, line: on } of tokenize(code)) {
    if (on >= line) break;
    if (opens(word)) open.push(on);
    else if (closes(word)) open.pop();
  }
  return [line, ...open.reverse()];
}

/** The kinds of bracket that a file opens more often than it closes. */
export function neverClosed(code: string): string[] {
  const words = [...tokenize(code)];
  const count = (sign: string): number => words.filter(({ word }) => word === sign).length;
  return Object.keys(CLOSERS).filter((sign) => count(sign) > count(CLOSERS[sign]));
}

/** The bracket that a file never closes, if its indents tell which: the code steps back out of it, by `lastLine`. */
export function unclosedBracket(code: string, lastLine: number): Bracket | undefined {
  const words = [...tokenize(code)];
  const lacking = neverClosed(code);
  const indents = code.split('\n').map((text) => text.search(/\S/));
  const open: (Bracket & { isIndented?: boolean })[] = [];
  for (const [i, { word, line }] of words.entries()) {
    if (line > lastLine) break;
    const inner = open.at(-1);
    if (inner && line !== words[i - 1].line) {
      const depth = indents[line - 1] - indents[inner.line - 1];
      const isOutside = depth < 0 || (depth === 0 && word !== CLOSERS[inner.sign]);
      inner.isIndented ??= depth > 0;
      if (isOutside && inner.isIndented && lacking.includes(inner.sign)) return inner;
    }
    if (opens(word)) open.push({ sign: word, line });
    else if (closes(word)) open.pop();
  }
  return undefined;
}
