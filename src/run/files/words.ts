// Code that may be half typed, and so cannot be parsed, can still be cut into words.

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const TEXT = /'(?:[^'\\\n]|\\[\s\S])*'?|"(?:[^"\\\n]|\\[\s\S])*"?|`(?:[^`\\]|\\[\s\S])*`?/;
/** After one of these signs a slash cannot be dividing. */
const PATTERN = /(?<=[(,=:[!&|?] ?)\/(?:[^/\\\n]|\\.)+\/?/;
const WORD = new RegExp(`(${COMMENT.source})|${TEXT.source}|${PATTERN.source}|[\\w$]+|\\S`, 'g');

/** A name, a number, a sign or a piece of quoted text, with its offset and its line from 1. */
export interface Word {
  word: string;
  at: number;
  line: number;
}

/** Comments are left out. */
export function* tokenize(code: string): Generator<Word> {
  let [line, counted] = [1, 0];
  for (const { 0: word, 1: comment, index: at } of code.matchAll(WORD)) {
    for (; counted < at; counted++) if (code[counted] === '\n') line++;
    if (!comment) yield { word, at, line };
  }
}
