// The grammar of one list in brackets, as JSON, Python and JavaScript write it.
import { quote } from '../../error.ts';
import { checkWrappers, straysAround } from './around-list.ts';
import { isMove, readMove } from './bracketed-move.ts';
import { type Group, groupsIn, type Item } from './brackets.ts';
import { checkCalls } from './calls.ts';
import { checkStandsAlone } from './code.ts';
import { readCompact } from './compact.ts';
import { type Entry, ListError, unreadable } from './entry.ts';
import { listsIn } from './find-lists.ts';
import { twoGames } from './games.ts';
import type { Line } from './source.ts';
import { movesIn } from './titles.ts';

/** Reads the one list among `groups`, and checks all that is around it. Gives nothing if there is no list. */
export function readList(lines: Line[], text: string, groups: Group[]): Entry[] | undefined {
  // The brackets of a type, as in `const moves: Move[]`, are no list.
  const isType = (group: Group) => group.items.length === 0 && /[\w\]]/.test(text[group.from - 1] ?? '');
  const [found, second] = groups.filter((group) => !isType(group)).flatMap((group) => listsIn(group));
  if (!found) return undefined;
  if (second) throw secondList(lines[second.list.line - 1]);

  const { list, wrappers } = found;
  const entries = [...readItems(list), ...checkWrappers(found)];
  // Brackets that do not pair up make nonsense of what follows them, so their fault comes first.
  if (!entries.some((entry) => 'fault' in entry) && !groups.some(isMove)) {
    for (const group of [list, ...wrappers]) checkStandsAlone(group, text);
    checkCalls([list, ...wrappers], { text, groups });
  }
  const [above, below] = straysAround(found, text, groups);
  return [...above, ...entries, ...below];
}

function* readItems({ items }: Group): Generator<Entry> {
  const games = items.filter((item) => groupsIn(item).length === 0 && movesIn(item.text) > 1);
  if (games.length > 0 && items.length > 1) throw twoGames((games[1] ?? games[0]).text, (games[1] ?? games[0]).line);
  const hasBrackets = items.some((item) => groupsIn(item).length > 0);
  for (const item of items) {
    const { parts, text, line } = item;
    const words = parts.filter((part) => typeof part === 'string');
    if (parts.length === 0) yield { line, fault: 'there is nothing between its commas.' };
    else if (item.key !== undefined) yield unreadable(`${item.key}: ${text}`, line);
    else if (isBracketed(item, words)) yield* groupsIn(item).map(readMove);
    else if (words.length < parts.length || /^\*/.test(text) || (hasBrackets && !/^['"]/.test(text))) {
      yield /^\.\.\.(?: |$)/.test(text) ? unreadable(text, line) : notWrittenOut(item);
    } else if (items.length > 1 && !/\d/.test(text)) yield unreadable(text, line);
    else yield* readCompact(text, line);
  }
}

/** Whether an item is nothing but moves in brackets, perhaps with a class's name, as in Move('c', 2). */
function isBracketed({ parts, text }: Item, words: string[]): boolean {
  return words.length === 0 || (parts.length === 2 && /^(?:[A-Z]\w*|dict|move) ?[({]/.test(text));
}

function secondList({ text, number }: Line): ListError {
  const where = `on line ${number}, in ${quote(text.trim())}`;
  const message = `There is a second move list ${where}, so the game is ambiguous. Write all of one game in one list.`;
  return new ListError('ambiguous-move-list', message, number);
}

function notWrittenOut({ text, line }: Item): Entry {
  return { line, fault: `${quote(text)} is not a move such as ['c', 2]. Code is not run, so write out every move.` };
}
