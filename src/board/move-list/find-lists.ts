import { isMove } from './bracketed-move.ts';
import { type Group, groupsIn, type Item } from './brackets.ts';
import { nameOf } from './names.ts';
import { movesIn } from './titles.ts';

/** A list of moves, and the brackets that it stands in, innermost first. */
export interface Found {
  list: Group;
  wrappers: Group[];
}

const DEEPEST = 8;
/** Keys under which even an empty list or a single move is a game. */
const GAME_KEY = /moves|^(?:game\d*|data|list|turns|plays|history)$/;

/** Every move list in a group: itself, or those that an object or a list of games holds. */
export function listsIn(group: Group, wrappers: Group[] = [], key?: string): Found[] {
  if (wrappers.length > DEEPEST || isMove(group)) return [];
  if (isList(group, key)) return [{ list: group, wrappers }];
  const around = [group, ...wrappers];
  // Beside "moves", only a key such as "moves2" can hold another game, and "winningCells" cannot.
  const mayHoldGame = (item: Item) => /moves|game/.test(nameOf(item.key)) || groupsIn(item).some(hasMoves);
  const items = hasMoves(group) ? group.items.filter(mayHoldGame) : group.items;
  return items.flatMap((item) => listsAt(item, around, item.key === undefined ? key : nameOf(item.key)));
}

function hasMoves({ items }: Group): boolean {
  return items.some((item) => nameOf(item.key) === 'moves' && isValue(item));
}

/** A count, or the name of a list that is somewhere else, holds no moves. */
function isValue(item: Item): boolean {
  return !/^\w+$/.test(item.text) || startsWithMove(item);
}

function isList(group: Group, key: string | undefined): boolean {
  if (group.opening === '{') return false;
  if (group.items.some((item) => item.key === undefined && groupsIn(item).some(isMove))) return true;
  if (group.opening !== '[') return false;
  if (group.items.length === 0) return key === undefined || GAME_KEY.test(key);
  return key === 'moves' ? !group.items.some(holdsList) : group.items.some(startsWithMove);
}

function holdsList(item: Item): boolean {
  return groupsIn(item).some((inner) => inner.items.some((part) => groupsIn(part).length > 0 || startsWithMove(part)));
}

function startsWithMove(item: Item): boolean {
  return /^(?:['"][a-z]|[a-g])\d/i.test(item.text);
}

function listsAt(item: Item, wrappers: Group[], key: string | undefined): Found[] {
  const inner = groupsIn(item);
  if (inner.length > 0) return inner.flatMap((group) => listsIn(group, wrappers, key));
  const moves = /^['"`]/.test(item.text) ? movesIn(item.text) : 0;
  const isGame = key === 'moves' ? isValue(item) : moves > (GAME_KEY.test(key ?? '') ? 0 : 1);
  // A text such as "c2 d1" is read as a list with that one item.
  return isGame ? [{ list: { ...wrappers[0], items: [{ ...item, key: undefined }], line: item.line }, wrappers }] : [];
}
