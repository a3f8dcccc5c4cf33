// Follows a list through the calls that it is given to. Nothing is run, so only calls that are known are allowed.
import { quote } from '../../error.ts';
import { type Group, groupsIn, type Item } from './brackets.ts';
import { assignedName, checkUnchanged, NEAR, notRun } from './code.ts';
import { ListError } from './entry.ts';
import { type Line, numbered } from './source.ts';

/** These give back the same moves, so what is done with their result matters too. */
const COPYING_CALLS = new Set(['list', 'Object.freeze', 'parseMoves']);
const READING_CALLS = new Set([
  ...['play_game', 'print', 'console.log', 'len'],
  ...['drawGame', 'drawPicture', 'formatMoves', 'resolveGame'],
]);

/** Each name costs a reading of the whole text. */
const MOST_NAMES = 20;

/** A name directly before a round bracket. Across a space it must start an expression, since a title may end so too. */
const CALL = /(?:[\w$.?]*[\w$.)\]]|\w+<[^<>]*>)$|(?<=(?:^|[=(,;]) *)[a-z_$][\w$.]* +$/m;
const NO_CALL = /(?:\b(?:if|elif|while|for|in|of|not|and|or|return|await|async|default)|\b(?:def|function) +\w+) *$/;

/** A move list's text, without its comments, and the outermost brackets in it. */
export interface Code {
  text: string;
  groups: Group[];
}

/** Checks the brackets that a list stands in, innermost first, as far as the call that uses it up. */
export function checkCalls(around: Iterable<Group>, code: Code, names = new Set<string>()): void {
  for (const { opening, from, to, line, lastLine } of around) {
    const before = code.text.slice(Math.max(0, from - NEAR), from);
    const lead = before.split('\n').at(-1) ?? '';
    const call =
      opening === '(' &&
      !NO_CALL.test(lead) &&
      CALL.exec(lead)?.[0]
        .trim()
        .replace(/^Turtleboard\./, '');
    if (call && READING_CALLS.has(call)) return;
    if (call && !COPYING_CALLS.has(call)) throw unknownCall(call, line);
    const name = assignedName((before.trimEnd().split('\n').at(-1) ?? '').replace(/[\w.]+$/, ''));
    if (name && !names.has(name)) checkName(name, numbered(code.text.slice(to), lastLine), code, names);
  }
}

/** Checks all that is done with a list by its name. `names` are those that it is already known by. */
export function checkName(name: string, below: Line[], code: Code, names = new Set<string>()): void {
  const line = below[0]?.number ?? Infinity;
  if (names.add(name).size > MOST_NAMES) throw notRun(`${name} = …`, line);
  checkUnchanged(name, below);
  // A function above the list may use it too, unless the name there is a parameter's.
  const isParameter = new RegExp(`\\b(?:def|function) +\\w+ *\\([^()]{0,${NEAR}}\\b${name}\\b`).test(code.text);
  const inScope = code.groups.filter(({ lastLine }) => !isParameter || lastLine >= line);
  const parents = new Map<Group, Group | undefined>(inScope.map((group) => [group, undefined]));
  const seen = new Set<Group>();
  function* outward(group: Group | undefined): Generator<Group> {
    for (; group && !seen.has(group); group = parents.get(group)) {
      seen.add(group);
      yield group;
    }
  }
  // The map grows as it is read, so no depth of brackets overflows the stack.
  for (const [group] of parents) {
    for (const inner of group.items.flatMap(groupsIn)) parents.set(inner, group);
    if (group.items.some((item) => gives(item, name))) checkCalls(outward(group), code, names);
  }
}

/** One move of the list, or its length, is not the list. */
function gives({ parts }: Item, name: string): boolean {
  return parts.some((part, i) => {
    const [head, field] = typeof part === 'string' ? part.replace(/^[*.]+|;$/g, '').split('.') : [];
    const next = parts[i + 1];
    const isIndexed = typeof next === 'object' && next.opening === '[' && /^[\w-]/.test(next.items[0]?.text ?? '');
    return head === name && field !== 'length' && !isIndexed;
  });
}

function unknownCall(call: string, line: number): ListError {
  const message = `${quote(`${call}(…)`)} on line ${line} may change the moves, but a move list is read and not run. Take out that call, or print the list and use that.`;
  return new ListError('bad-move-list', message, line);
}
