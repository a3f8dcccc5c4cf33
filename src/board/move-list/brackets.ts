import { quote, TurtleboardError } from '../../error.ts';
import { type Entry, NAMES, nameOf, placeOf, unreadable } from './entry.ts';
import { holdsMoves, isProse, readLine, readLines } from './lines.ts';
import { type Group, groupsIn, groupsOf, textOf } from './literal.ts';

const DEEPEST_LIST = 8;
const HALF_BRACKETED = /['"][a-z]['"]|(?<![\p{L}\d])[a-z], ?\d|\d[\])]/iu;

/** Reads one list in brackets, or moves in brackets among other words. Gives nothing if there are neither. */
export function readBrackets(text: string): Iterable<Entry> | undefined {
  // The brackets of a type, as in `const moves: Move[]`, are no list.
  const groups = groupsOf(text).filter((group) => group.items.length > 0 || !/\w/.test(text[group.from - 1] ?? ''));
  const lists = groups.flatMap((group) => listsIn(group, 0));
  if (lists.length > 1) {
    const message = `There are ${lists.length} move lists here, so the game is ambiguous. Keep only the one to play.`;
    throw new TurtleboardError('ambiguous-move-list', message);
  }
  if (lists.length === 1) return readOnlyList(text, lists[0], groups);
  return groups.some(isMove) ? readScattered(text, groups) : undefined;
}

function keysOf(group: Group): string[] {
  return group.items.map((item) => nameOf(item.key ?? ''));
}

/** Whether a group was meant as a move, unlike "(period 2)" or "[INFO]". */
function isMove(group: Group): boolean {
  const keys = keysOf(group);
  if (placeOf(NAMES.column, keys) >= 0 || placeOf(NAMES.token, keys) >= 0) return true;
  const [first, second] = group.items.slice(0, 2).map(textOf);
  if (group.opening === '{' || group.items.some((item) => groupsIn(item).length > 0)) return false;
  return /^[a-z](?: \d+)?$/i.test(first ?? '') || (group.items.length === 2 && /^(?:\d|[a-g])$/i.test(second));
}

/** The move lists in a group: itself, or those that an object such as the `--json` output holds. */
function listsIn(group: Group, depth: number): Group[] {
  if (depth > DEEPEST_LIST) return [];
  const inner = group.items.flatMap(groupsIn);
  const named = group.items.filter((item) => nameOf(item.key ?? '') === 'moves');
  if (named.length > 0) {
    return named.map((item) => {
      const list = groupsIn(item)[0] ?? { ...group, items: [item] };
      return { ...list, closed: list.closed && group.closed };
    });
  }
  // A move that lost its closing bracket swallows those after it, but is no list.
  if (isMove(group) || (!group.closed && /^[a-z]$/i.test(textOf(group.items[0])))) return [];
  if (group.opening !== '{' && inner.some(isMove)) return [group];
  if (inner.length > 0) return inner.flatMap((child) => listsIn(child, depth + 1));
  if (group.opening !== '[') return [];
  const isCompact = group.items.some((item) => /^[a-z]\d/i.test(textOf(item)));
  return isCompact || (group.items.length === 0 && group.to - group.from > 1) ? [group] : [];
}

function* readOnlyList(text: string, list: Group, groups: Group[]): Generator<Entry> {
  const holder = groups.findLast((group) => group.from <= list.from) ?? list;
  const [before, after] = [text.slice(0, holder.from), text.slice(holder.to)];
  const outside = { fault: 'it stands outside the brackets of the list. Check that they pair up.' };
  const strays = groups.filter((group) => group !== holder && isMove(group) && group.items.length > 1);
  const linesBefore = before.split('\n');
  if (/=\s*$/.test(linesBefore[linesBefore.length - 1].slice(-80))) linesBefore.pop();
  if (strays.some((group) => group.from < holder.from) || linesBefore.some(holdsMoves)) yield outside;
  for (const item of list.items) {
    if (item.parts.length === 0) yield { fault: 'there is nothing between its commas.' };
    if (groupsIn(item).length === 0 && item.parts.length > 0) yield* readWords(textOf(item));
    else for (const part of item.parts) yield* typeof part === 'string' ? readWords(part) : [entryOf(part)];
  }
  if (!list.closed) yield { fault: 'the list stops here without its closing bracket. Was it cut off?' };
  if (strays.length > 0 || after.split('\n').some(holdsMoves)) yield outside;
}

function* readWords(text: string): Generator<Entry> {
  if (/^(?:\.{3}|…)/.test(text)) yield unreadable(text);
  yield* readLine(text);
}

/** Reads a program's output, in which each move has brackets of its own. */
function* readScattered(text: string, groups: Group[]): Generator<Entry> {
  let from = 0;
  let afterMove = false;
  for (const group of groups) {
    const startsLine = group.from === 0 || text[group.from - 1] === '\n';
    const isDamaged =
      group.opening === '[' && startsLine && (group.items.length === 2 || /['"]/.test(text[group.from + 1]));
    if (!isMove(group) && !isDamaged && group.closed) continue;
    yield* readBetween(text.slice(from, group.from), afterMove, true);
    yield entryOf(group);
    from = group.to;
    afterMove = true;
  }
  yield* readBetween(text.slice(from), afterMove, false);
}

function* readBetween(text: string, afterMove: boolean, beforeMove: boolean): Generator<Entry> {
  const lines = text.split('\n');
  for (const [index, line] of lines.entries()) {
    const sharesLine = (afterMove && index === 0) || (beforeMove && index === lines.length - 1);
    if (holdsMoves(line) && !/[\])]/.test(line)) yield* readLines(line);
    else if (/['"][a-z]['"], ?\d+\]/i.test(line)) yield unreadable(line);
    else if (isProse(line) || !/[\p{L}\d]/u.test(line)) continue;
    else if (!sharesLine || HALF_BRACKETED.test(line.replace(/^\W*\d+\)|\[\d+\]/, ''))) yield unreadable(line);
  }
}

function entryOf(group: Group): Entry {
  if (!group.closed) return { fault: 'its closing bracket is missing.' };
  const keys = keysOf(group);
  const values = group.items.map(textOf);
  if (keys.some(Boolean)) {
    if (values.some((value) => /\}\s*,\s*\{/.test(value)) || group.items.some((item) => item.key === undefined)) {
      return { fault: 'each part needs a name and a value. Is a quote or a colon missing?' };
    }
    const [column, token] = [placeOf(NAMES.column, keys), placeOf(NAMES.token, keys)];
    const twice = [column, token].find((place) => place >= 0 && keys.lastIndexOf(keys[place]) !== place);
    if (twice !== undefined) return { fault: `it gives ${quote(keys[twice])} twice.` };
    return { column: values[column] ?? '', token: values[token] ?? '' };
  }
  const [column = '', token = '', ...more] = group.items.length === 1 ? values[0].split(' ') : values;
  if (more.length > 0) return { fault: `it has ${more.length + 2} parts, but a move is a column and a token.` };
  return { column, token };
}
