// Python's tuples and keyword arguments can be read as JavaScript, so they fail only when they are run.
import { wordsIn } from '../files/words.ts';

interface Parentheses {
  /** The words on either side. */
  before: string;
  after: string;
  inside: string;
  /** The words between them that are in no further bracket, with a space between each two. */
  outline: string;
  first: number;
  last: number;
}

function* parenthesesIn(code: string): Generator<Parentheses> {
  const words = [...wordsIn(code)];
  const open: { index: number; own: string[] }[] = [];
  for (const [i, { word, at, line }] of words.entries()) {
    if (/^[([{]$/.test(word)) open.push({ index: i, own: [] });
    else if (!/^[)\]}]$/.test(word)) open.at(-1)?.own.push(word);
    else {
      const pair = open.pop();
      if (!pair || word !== ')') continue;
      const start = words[pair.index];
      const [before, after] = [words[pair.index - 1]?.word ?? '', words[i + 1]?.word ?? ''];
      const inside = code.slice(start.at + 1, at);
      yield { before, after, inside, outline: pair.own.join(' '), first: start.line, last: line };
    }
  }
}

/** `(10, 20)` is just 20. It may be on the line that was refused, or in a name that the line uses. */
export function tupleBehind(refusal: string, code: string, line: number): string | undefined {
  if (!/\bgot (nothing|-?\d)/.test(refusal)) return undefined;
  const lines = code.split('\n');
  const used = Array.from(wordsIn(lines[line - 1] ?? ''), ({ word }) => word);
  for (const { before, after, inside, outline, first } of parenthesesIn(code)) {
    // An arrow function's parameters are followed by => or by its type.
    if (!/^[(,=:[]$/.test(before) || /^[=:]$/.test(after) || !outline.split(' ').includes(',')) continue;
    const [, name] = /\b(?:const|let|var)\s+([\w$]+)/.exec(lines[first - 1]) ?? [];
    if (first !== line && !used.includes(name)) continue;
    const items = inside.length > 40 || inside.includes('\n') ? '…' : inside;
    return `Python's tuple is a list here, so write [${items}] in place of (${items}).`;
  }
  return undefined;
}

/** `circle(10, extent=90)` assigns to a name that was never made. */
export function adviceOnKeyword(name: string, code: string, line: number): string | undefined {
  for (const { before, outline, first, last } of parenthesesIn(code)) {
    if (line < first || line > last || !/^(?!(for|if|while|return)$)[\w$]+$/.test(before)) continue;
    if (!outline.split(' , ').some((each) => each.startsWith(`${name} =`) && !/^\S+ = [=>]/.test(each))) continue;
    const advice = `Leave out "${name}=" and give the values in order. Only an option has a name, and it goes in braces, as in { align: … }.`;
    return `There are no keyword arguments here. ${advice}`;
  }
  return undefined;
}
