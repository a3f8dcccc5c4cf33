// The grammar of one list in brackets, perhaps in an object or a program. Code that might change it is refused.
import { quote } from '../../error.ts';
import { type Code, type Group, type Item, isMove, readMove } from './brackets.ts';
import { ambiguous, type Entry, ListError, nameOf, readPlainMoves, twoGames, unreadable } from './entry.ts';
import { hasLooseBracket, kindOf, type Line, movesIn } from './lines.ts';

/** The items that are moves, and the brackets around them. For `{ moves: 'c2 d1' }` that is one item. */
interface List {
  items: Item[];
  group: Group;
}

/** Reads the one list in a text, and checks all that is around it. Gives nothing if there is no list. */
export function readList(lines: Line[], code: Code): Entry[] | undefined {
  // The brackets of a type, as in `const moves: Move[]`, are no list.
  const isType = (group: Group) => group.items.length === 0 && /[\w\]]/.test(code.text[group.from - 1] ?? '');
  const [list, second] = code.groups.filter((group) => !isType(group)).flatMap((group) => listsIn(group));
  if (!list) return undefined;
  if (second) {
    const { text, number } = lines[second.group.line - 1];
    const advice = 'so the game is ambiguous. Write all of one game in one list.';
    throw ambiguous(`There is a second move list on line ${number}, in ${quote(text.trim())}, ${advice}`, number);
  }
  const around = [...outward(list.group)];
  const entries = [...readItems(list.items), ...checkWrappers(list, around)];
  // Brackets that do not pair up make nonsense of what follows them, so their fault comes first.
  if (!entries.some((entry) => entry.fault) && !code.groups.some(isMove)) {
    for (const group of around) checkStandsAlone(group, code.text);
    checkUses(list.group, code);
  }
  const [above, below] = checkOutside(around[around.length - 1], list, code);
  return [...above, ...entries, ...below];
}

function* outward(group: Group | undefined): Generator<Group> {
  for (; group; group = group.parent) yield group;
}

const DEEPEST = 8;
/** Keys under which even an empty list or a single move is a game. */
const GAME_KEY = /moves|^(?:game\d*|data|list|turns|plays|history)$/;

/** Every move list in a group: itself, or those that an object or a list of games holds. */
function listsIn(group: Group, outerKey?: string, depth = 0): List[] {
  if (depth > DEEPEST || isMove(group)) return [];
  if (isList(group, outerKey)) return [{ items: group.items, group }];
  const hasMovesKey = ({ items }: Group) => items.some((item) => nameOf(item.key) === 'moves' && isValue(item));
  // Beside "moves", only a key such as "moves2" can hold another game, and "winningCells" cannot.
  const mayHoldGame = (item: Item) => /moves|game/.test(nameOf(item.key)) || item.groups.some(hasMovesKey);
  return (hasMovesKey(group) ? group.items.filter(mayHoldGame) : group.items).flatMap((item) => {
    const key = item.key === undefined ? outerKey : nameOf(item.key);
    if (item.groups.length > 0) return item.groups.flatMap((inner) => listsIn(inner, key, depth + 1));
    const moves = /^['"`]/.test(item.text) ? movesIn(item.text) : 0;
    const isGame = key === 'moves' ? isValue(item) : moves > (GAME_KEY.test(key ?? '') ? 0 : 1);
    return isGame ? [{ items: [{ ...item, key: undefined }], group }] : [];
  });
}

function isList({ opening, items }: Group, key: string | undefined): boolean {
  if (opening !== '{' && items.some((item) => item.key === undefined && item.groups.some(isMove))) return true;
  if (opening !== '[') return false;
  if (items.length === 0) return key === undefined || GAME_KEY.test(key);
  return key === 'moves' || items.some(startsWithMove);
}

/** A count, or the name of a list that is somewhere else, holds no moves. */
function isValue(item: Item): boolean {
  return !/^\w+$/.test(item.text) || startsWithMove(item);
}

function startsWithMove(item: Item): boolean {
  return /^(?:['"][a-z]|[a-g])\d/i.test(item.text);
}

function* readItems(items: Item[]): Generator<Entry> {
  const game = items.findLast((item) => item.groups.length === 0 && movesIn(item.text) > 1);
  if (game && items.length > 1) throw twoGames(game.text, game.line);
  const hasBrackets = items.some((item) => item.groups.length > 0);
  for (const { key, text, groups, hasWords, line } of items) {
    // A move may have a class's name, as in Move('c', 2).
    const isCall = groups.length === 1 && /^(?:[A-Z]\w*|dict|move) ?[({].*[)}]$/s.test(text);
    if (key !== undefined) yield unreadable(`${key}: ${text}`, line);
    else if (text === '') yield { line, fault: 'there is nothing between its commas.' };
    else if (!hasWords || isCall) yield* groups.map(readMove);
    else if (/^\.\.\.(?: |$)/.test(text)) yield unreadable(text, line);
    else if (groups.length > 0 || /^\*/.test(text) || (hasBrackets && !/^['"]/.test(text))) {
      yield { line, fault: `${quote(text)} is not a move such as ['c', 2]. Code is not run, so write out every move.` };
    } else if (items.length > 1 && !/\d/.test(text)) yield unreadable(text, line);
    else yield* readPlainMoves(text, line);
  }
}

const OUTSIDE = 'it stands outside the brackets of the list. Check that they pair up, and that there is only one game.';

/** What else the brackets around the list hold must be no part of the game. */
function* checkWrappers({ items, group }: List, around: Group[]): Generator<Entry> {
  const fault = 'the list stops here without its closing bracket. Was it cut off?';
  if (around.some(({ closed }) => !closed)) yield { line: items.at(-1)?.line ?? group.line, fault };
  for (const wrapper of around.filter((each) => each.items !== items)) {
    for (const { key, groups, from, text, line } of wrapper.items) {
      if (key !== undefined || from === items[0]?.from || groups.some((inner) => around.includes(inner))) continue;
      if (movesIn(text) > 0) yield { line, fault: OUTSIDE };
      else if (wrapper.opening === '[' && /^[a-z_*.]/.test(text)) throw notRun(text, line);
    }
  }
}

/** A notebook's prompt, a call, an assignment or a keyword. */
const STATEMENT =
  /^\s*(?:In \[\d+\]:|[\w.]+\(|[\w.]+(?:, ?\w+)* ?[-+*/]?=|(?:import|from|export|const|let|var|def|for|while|if|else|return|pass|await)\b)/;

/** The faults above and below the outermost brackets, where only words and other statements may stand. */
function checkOutside(holder: Group, list: List, { text, groups }: Code): [Entry[], Entry[]] {
  const stray = groups.find(isMove);
  const strays = stray ? [{ line: stray.line, fault: OUTSIDE }] : [];
  if (stray) return stray.from < holder.from ? [strays, []] : [[], strays];
  const inBrackets = new Set<number>();
  for (const { line, lastLine } of groups) for (let next = line + 1; next <= lastLine; next++) inBrackets.add(next);
  // Words may mention one move, as "Room B2" seems to. Beside an empty list, that one would be the game.
  let mentions = list.items.length > 0 ? 1 : 0;
  function check(text: string, line: number): Entry[] {
    const isBeside = line === holder.line || line === holder.lastLine;
    const isCode = !isBeside && (STATEMENT.test(text) || inBrackets.has(line));
    // In code, g1 is a name.
    const isName = isCode && movesIn(text) === 1 && !/['"][a-g][1-4]/.test(text);
    const isMoves = movesIn(text) > 0 && !isName && (kindOf(text) === 'moves' || --mentions < 0);
    if (isMoves || (isBeside && hasLooseBracket(text))) return [{ line, fault: OUTSIDE }];
    const isDamaged = kindOf(text) === 'moves' || (kindOf(text) === 'title' && line > holder.line && /\d/.test(text));
    return isDamaged && !isBeside && !isCode ? [unreadable(text, line)] : [];
  }
  const checkAll = (part: string, first: number) => part.split('\n').flatMap((line, i) => check(line, first + i));
  const above = text.slice(0, holder.from).replace(/\b\w+(?= ?[=:].{0,200}$)/, '');
  return [checkAll(above, 1), checkAll(text.slice(holder.to), holder.lastLine)];
}

/** The error for code that makes or changes the moves. */
export function notRun(code: string, line: number, remedy = 'Write out every move'): ListError {
  const message = `${quote(code.trim())} on line ${line} may change the moves, but a move list is read and not run. ${remedy}, or print the list and use that.`;
  return new ListError('bad-move-list', message, line);
}

/** How much of the text beside a bracket is looked at. */
const NEAR = 200;
/** "other +", "2 *", "...", "[*" or "x ?", before the list. */
const OPERATOR_BEFORE =
  /(?:[\w)\]'"] *(?:[*+]=?|\|\||&&|\?\?)|[\w)\]] [*+]\s+|(?<![\w.])\.{3}|[([,] *\*|\b(?:else|or)| \? .*) *$/;
/** What may follow the list: a type, quotes, then the end of the line, item or sentence, or a block. */
const PLAIN_END = /^(?: (?:as|satisfies) [\w ]+(?:\[\])?)?['"`*]*\s*(?:$|[,;|)\]}{:]|=>|else\b|[.!](?:\s|$))/;
/** Words such as "(3 moves)" may follow it too. */
const REMARK = /^ +(?!(?:if|for|or|and|x|times|plus)\b)(?:- |\()?[\p{L}\d]/u;
/** "+ other" or ".slice(1)" on the next line, which carries the expression on. */
const OPERATOR_BELOW = /^\s*\n\s*((?:[*+] ?[\w.]+[);]*$|\.\w+\(|(?:if|for) .*[^:{]$(?<=\)|else \w+)).*)/m;

/** Refuses a group that is only part of an expression. */
function checkStandsAlone({ opening, from, to, line, lastLine }: Group, text: string): void {
  const before = text.slice(Math.max(0, from - NEAR), from);
  if (opening !== '{' && OPERATOR_BEFORE.test(before)) throw notRun(lastLineOf(before.trimEnd()).slice(-40), line);
  const after = text.slice(to, to + NEAR);
  const [tail] = after.split('\n');
  const isRemark = REMARK.test(tail) && ['note', 'sentence'].includes(kindOf(tail));
  if (!PLAIN_END.test(tail) && !isRemark) throw notRun(tail, lastLine);
  const below = OPERATOR_BELOW.exec(after);
  if (below?.index === 0) throw notRun(below[1], lastLine + below[0].split('\n').length - 1);
}

function lastLineOf(text: string): string {
  return text.slice(text.lastIndexOf('\n') + 1);
}

/** These give back the same moves, so what is done with their result matters too. */
const COPYING_CALL = /^(?:list|Object\.freeze|(?:Turtleboard\.)?parseMoves)$/;
const READING_CALL =
  /^(?:play_game|print|console\.log|len|(?:Turtleboard\.)?(?:drawGame|drawPicture|formatMoves|resolveGame))$/;
/** A name directly before a round bracket. Across a space it must start an expression, since a title may end so too. */
const CALL = /(?:[\w$.?]*[\w$.)\]]|\w+<[^<>]*>)$|(?<=(?:^|[=(,;]) *)[a-z_$][\w$.]* +$/;
const NO_CALL = /(?:\b(?:if|elif|while|for|in|of|not|and|or|return|await|async|default)|\b(?:def|function) +\w+) *$/;
/** Each name costs a reading of the whole text. */
const MOST_NAMES = 20;

/** Follows the list outward, and through each name that it is given, as far as a call that only reads it. */
function checkUses(list: Group, code: Code): void {
  const names = new Set<string>();
  const holders = new Set([list]);
  // A set's loop also visits what is added on the way.
  for (const group of holders) {
    const before = code.text.slice(Math.max(0, group.from - NEAR), group.from);
    const call =
      group.opening === '(' && !NO_CALL.test(lastLineOf(before)) && CALL.exec(lastLineOf(before))?.[0].trim();
    if (call && READING_CALL.test(call)) continue;
    if (call && !COPYING_CALL.test(call)) throw notRun(`${call}(…)`, group.line, 'Take out that call');
    if (call) checkStandsAlone(group, code.text);
    if (group.parent) holders.add(group.parent);
    const name = /(\w+)(?: ?:[^=]*)? *= *[\w.]*$/.exec(lastLineOf(before.trimEnd()))?.[1];
    if (!name || names.has(name)) continue;
    if (names.add(name).size > MOST_NAMES) throw notRun(`${name} = …`, group.line);
    checkUnchanged(name, code.text.slice(group.to), group.lastLine);
    // A function above the list may use it too, unless the name there is a parameter's.
    const isParameter = new RegExp(`\\b(?:def|function) +\\w+ *\\([^()]{0,${NEAR}}\\b${name}\\b`).test(code.text);
    // One move of the list, its length or a key of the same name is not the list.
    const isList = new RegExp(`(?<![\\w)\\]]\\.)${name}(?!\\.length|\\[[\\w-]|(?<=[(,{]\\s*${name}) ?[:=])`, 'y');
    for (const { word, from, parent } of code.words) {
      isList.lastIndex = from;
      if (word === name && (!isParameter || from > group.from) && isList.test(code.text)) holders.add(parent);
    }
  }
}

/** Refuses any line of `below` that changes the list called `name`, or makes another from it. */
function checkUnchanged(name: string, below: string, firstLine: number): void {
  const list = `(?<![\\w.])${name}\\b`;
  const part = '(?:\\.\\w+|\\[[^[\\]]*\\]){0,3}';
  const changes = [
    `${list}${part}\\.(?!forEach|join|entries|items|count|index)\\w+\\(`, // moves.pop()
    `(?<![(,'"] ?)${list}${part} *[*+]?=(?!=)`, // moves[0] = …
    `${list}(?:\\[[-\\w ]*:| *[*+] *[\\w[(])`, // moves[:2] and moves * 2
    `(?:[\\w)\\]] ?[*+]=? ?|\\.{3}|\\[\\*|\\bdel )${list}`, // other + moves
    `^\\s*(?:\\w+ )?\\w+ ?= ?${name};? *$`, // Under another name it could be changed unseen.
  ];
  const change = new RegExp(changes.join('|'));
  for (const [i, text] of below.split('\n').entries()) if (change.test(text)) throw notRun(text, firstLine + i);
}
