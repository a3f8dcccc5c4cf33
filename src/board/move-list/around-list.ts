// What may stand around a list in brackets: wrappers, titles, and statements that leave it alone.
import { isMove } from './bracketed-move.ts';
import { type Group, groupsIn } from './brackets.ts';
import { isStatement, notRun } from './code.ts';
import { type Entry, unreadable } from './entry.ts';
import type { Found } from './find-lists.ts';
import { type Line, numbered } from './source.ts';
import { hasLooseBracket, isBlank, isClosingLine, isRule, isScrap, isTitle, movesIn } from './titles.ts';

/** What else the brackets around the list hold must be no part of the game. */
export function* checkWrappers({ list, wrappers }: Found): Generator<Entry> {
  const line = list.items.at(-1)?.line ?? list.line;
  if ([list, ...wrappers].some((group) => !group.closed)) {
    yield { line, fault: 'the list stops here without its closing bracket. Was it cut off?' };
  }
  for (const wrapper of wrappers) {
    for (const item of wrapper.items) {
      const inner = groupsIn(item);
      if (item.key !== undefined || inner.some((group) => group === list || wrappers.includes(group))) continue;
      if (movesIn(item.text) > 0 && item.parts !== list.items[0]?.parts) yield outside(item.line);
      else if (wrapper.opening === '[' && /^[a-z_*.]/.test(item.text)) throw notRun(item.text, item.line);
    }
  }
}

/** The faults above and below the list, where only words and other statements may stand. */
export function straysAround({ list, wrappers }: Found, text: string, groups: Group[]): [Entry[], Entry[]] {
  const holder = wrappers.at(-1) ?? list;
  const others = groups.filter((group) => group !== holder);
  const inBrackets = new Set<number>();
  for (const { line, lastLine } of others) for (let next = line + 1; next <= lastLine; next++) inBrackets.add(next);

  // Words may mention one move, as "Room B2" seems to. Beside an empty list, that one would be the game.
  let mentions = list.items.length > 0 ? 1 : 0;
  function check({ text, number }: Line, isWords: (text: string) => boolean): Entry[] {
    const isCode = isStatement(text) || inBrackets.has(number);
    // In code, g1 is a name.
    const moves = isCode && movesIn(text) === 1 && !/['"][a-g][1-4]/.test(text) ? 0 : movesIn(text);
    mentions -= moves;
    if (moves > 0 && (mentions < 0 || !isTitle(text))) return [outside(number)];
    return isCode || isBlank(text) || isRule(text) || isWords(text) || isScrap(text) ? [] : [unreadable(text, number)];
  }
  function checkBeside(text: string, line: number): Entry[] {
    return hasLooseBracket(text) || movesIn(text) > (isTitle(text) ? 1 : 0) ? [outside(line)] : [];
  }

  const above = numbered(text.slice(0, holder.from), 1);
  const lead = (above.pop()?.text ?? '').replace(/\b\w+(?= ?[=:])/, '');
  const [tail, ...below] = numbered(text.slice(holder.to), holder.lastLine);
  const stray = others.find(isMove);
  if (stray) return stray.from < holder.from ? [[outside(stray.line)], []] : [[], [outside(stray.line)]];
  return [
    [...above.flatMap((line) => check(line, isTitle)), ...checkBeside(lead, holder.line)],
    [...checkBeside(tail.text, tail.number), ...below.flatMap((line) => check(line, isClosingLine))],
  ];
}

function outside(line: number): Entry {
  const fault = 'it stands outside the brackets of the list. Check that they pair up, and that there is only one game.';
  return { line, fault };
}
