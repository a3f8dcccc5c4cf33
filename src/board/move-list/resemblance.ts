import type { Line } from './source.ts';

/** A board is full before more lines than this have been played. */
const MOST_LINES = 42;

/**
 * Makes a test of whether some words are really one more line like `played`, with a slip in it or its end cut off.
 * "Move 3: colmn c, token 4" reads like a sentence, and only the lines beside it show that it is not.
 */
export function resembler(played: Line[]): (text: string, mayBeCut: boolean) => boolean {
  const shapes = [...new Set(played.slice(0, MOST_LINES).map((line) => shapeOf(line.text)))];
  return (text, mayBeCut) => {
    const shape = shapeOf(text);
    return shapes.some((other) => (mayBeCut && other.startsWith(shape)) || differsLittle(shape, other));
  };
}

/** A line with every number as 0 and every lone letter as a. */
function shapeOf(text: string): string {
  return text
    .trim()
    .replace(/\d+/g, '0')
    .replace(/(?<!\p{L})\p{L}(?!\p{L})/gu, 'a');
}

/** Whether two texts are the same but for two characters in one place. */
function differsLittle(one: string, other: string): boolean {
  const [shorter, longer] = [Math.min(one.length, other.length), Math.max(one.length, other.length)];
  let start = 0;
  while (start < shorter && one[start] === other[start]) start++;
  let end = 0;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return start + end > 0 && longer - start - end <= 2;
}
