// A move list is read and never run, so code that would change it is refused.
import { quote } from '../../error.ts';
import type { Group } from './brackets.ts';
import { ListError } from './entry.ts';
import type { Line } from './source.ts';
import { isClosingLine } from './titles.ts';

/** How much of the text beside a bracket is looked at. */
export const NEAR = 200;
/** "other +", "2 *", "...", "[*" or "x ?", before the list. */
const OPERATOR_BEFORE =
  /(?:[\w)\]'"] *(?:[*+]=?|\|\||&&|\?\?)|[\w)\]] [*+]\s+|(?<![\w.])\.{3}|[([,] *\*|\b(?:else|or)| \? .*) *$/;
/** What may follow the list: a type, quotes, then the end of the line, item or sentence. */
const PLAIN_END = /^(?: (?:as|satisfies) [\w ]+(?:\[\])?)?['"`*]*\s*(?:$|[,;|)\]}]|[.!](?:\s|$))/;
/** "+ other" or ".slice(1)" on the next line, which carries the expression on. */
const OPERATOR_BELOW = /^\s*\n\s*((?:[*+] ?[\w.]+[);]*$|\.\w+\(|(?:if|for) .*[^:{]$(?<=\)|else \w+)).*)/m;
/** A notebook's prompt, a call, an assignment or a keyword. */
const STATEMENT =
  /^\s*(?:In \[\d+\]:|[\w.]+\(|[\w.]+(?:, ?\w+)* ?[-+*/]?=|(?:import|from|export|const|let|var|def|for|while|if|else|return|pass|await)\b)/;

/** Whether a line is a statement of Python or JavaScript. */
export function isStatement(text: string): boolean {
  return STATEMENT.test(text);
}

/** The error for code that makes or changes the moves. */
export function notRun(code: string, line: number): ListError {
  const message = `${quote(code.trim())} on line ${line} may change the moves, but a move list is read and not run. Write out every move, or print the list and use that.`;
  return new ListError('bad-move-list', message, line);
}

/** Refuses a group that is only part of an expression. */
export function checkStandsAlone(group: Group, text: string): void {
  const before = text.slice(Math.max(0, group.from - NEAR), group.from);
  const lead = before.trimEnd().split('\n').at(-1) ?? '';
  if (group.opening !== '{' && OPERATOR_BEFORE.test(before)) throw notRun(lead.slice(-40), group.line);

  const after = group.closed ? text.slice(group.to, group.to + NEAR) : '';
  const [tail] = after.split('\n');
  const isRemark = /^ +(?!(?:if|for|or|and|x|times|plus)\b)(?:- |\()?[\p{L}\d]/u.test(tail) && isClosingLine(tail);
  const isBlock = /^ *(?:\{|=>|:|else\b)/.test(tail);
  if (!PLAIN_END.test(tail) && !isRemark && !isBlock) throw notRun(tail, group.lastLine);
  const below = OPERATOR_BELOW.exec(after);
  if (below?.index === 0) throw notRun(below[1], group.lastLine + below[0].split('\n').length - 1);
}

/** The name in "moves =" or "const moves: Move[] =". */
export function assignedName(lead: string): string | undefined {
  return /(\w+)(?: ?:[^=]*)? *= *$/.exec(lead.slice(-NEAR))?.[1];
}

/** Refuses any of these lines that changes the list called `name`, or makes another from it. */
export function checkUnchanged(name: string, lines: Line[]): void {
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
  const line = lines.find(({ text }) => change.test(text));
  if (line) throw notRun(line.text, line.number);
}
