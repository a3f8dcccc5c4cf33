import { wordsIn } from '../files/words.ts';

const ASSIGNING = /^\s*(?:\+\+|--|(?:[-+*/%]|\*\*)?=(?![=>]))/;

/**
 * The first line from `from` on that changes a name made with const. WebKit needs this: it gives the line of whatever
 * ran just before, and has the same words for a frozen object.
 */
export function lineAssigningConst(code: string, from: number): number | undefined {
  const words = [...wordsIn(code)];
  const consts = new Set(words.filter((_, i) => words[i - 1]?.word === 'const').map(({ word }) => word));
  for (const [i, { word, at, line }] of words.entries()) {
    const before = words[i - 1]?.word ?? '';
    if (line < from || /^(const|let|var)$/.test(before)) continue;
    const isAssigned = ASSIGNING.test(code.slice(at + word.length, at + word.length + 40));
    if (before === '.' || word === ']') {
      if (isAssigned && line === from) return undefined;
    } else if (consts.has(word) && (isAssigned || code.endsWith('++', at) || code.endsWith('--', at))) return line;
  }
  return undefined;
}
