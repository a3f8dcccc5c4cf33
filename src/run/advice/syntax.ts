import { quote } from '../../error.ts';
import type { SyntaxFault } from '../files/source.ts';
import { tokenize } from '../files/words.ts';
import { CLOSERS, neverClosed, unclosedBracket } from './brackets.ts';
import { habitIn } from './python-habits.ts';
import { matchWording } from './wordings.ts';

const FLOOR_DIVISION = 'Here // starts a comment. To divide and round down, write Math.floor(a / b).';
const NO_CLOSING_QUOTE = 'Some text here has no closing quote. Text starts and ends with the same kind of quote.';

/** What to say of a file that cannot be read, and at which line. */
export function explainSyntax(
  { message, unreadableAt: { line, column } }: SyntaxFault,
  code: string,
): { code: string; message: string; line?: number; column?: number } {
  const text = code.split('\n');
  const unquoted = lineOfOpenQuote(code, line);
  const blamed =
    (matchWording('privateName', message) ? lineOfHash(code) : lineOfPythonImport(text, line)) ?? unquoted ?? line;
  const [, color] = /[(,:=[]\s*(#(?:[\da-f]{3}){1,2})\s*[),;\]}]/i.exec(text[(blamed ?? 0) - 1] ?? '') ?? [];
  if (color) return { code: 'syntax', message: `A color is text, so put it in quotes: '${color}'.`, line: blamed };
  const habit = blamed && habitIn(text[blamed - 1] ?? '');
  if (habit) return { code: 'python-habit', message: habit, line: blamed };
  if (unquoted) return { code: 'syntax', message: NO_CLOSING_QUOTE, line: unquoted };
  const dividing = lineOfFloorDivision(code, line);
  if (dividing) return { code: 'python-habit', message: FLOOR_DIVISION, line: dividing };
  const isAtEnd = line === code.trimEnd().split('\n').length && (column ?? 0) > text[line - 1].trimEnd().length;
  return { code: 'syntax', message: syntaxAdvice(message, code, line ?? 0, isAtEnd), line, column };
}

/** Sucrase reads on to the next quote, however far down that is, and finds fault only there. */
function lineOfOpenQuote(code: string, before = 0): number | undefined {
  const texts = [...tokenize(code)].filter(({ word }) => /^['"`]/.test(word));
  const open = texts.find(({ word }) => !/^(.)(?:\\.|[^\\])*\1$/s.test(word));
  // A backtick's text may span lines, so it pairs with the next one, and the file's last is left over.
  const first = open?.word[0] === '`' ? (texts.find(({ word }) => /^`.*\n/.test(word)) ?? open) : open;
  return first && first.line <= before ? first.line : undefined;
}

// Python's `#comment` and `import turtle` each read as the start of something here, and may fail on another line.
function lineOfHash(code: string): number | undefined {
  const isField = (at: number) => code.includes(`this.${/^#\w*/.exec(code.slice(at, at + 80))}`);
  return [...tokenize(code)].find(({ word, at }) => word === '#' && code[at + 1] !== '!' && !isField(at))?.line;
}

function lineOfPythonImport(text: readonly string[], before = 0): number | undefined {
  return (
    text.slice(0, before).findIndex((line) => /^import\s+(turtle|math|random)\b[^'"]*$/.test(line)) + 1 || undefined
  );
}

/** The comment in `forward(7 // 2)` swallows a bracket, which is missed only further down. */
function lineOfFloorDivision(code: string, before = 0): number | undefined {
  const lacking = neverClosed(code).filter((sign) => sign !== '{');
  const swallows = (line: string): boolean => {
    const divided = line.replace(/(?<=[\w)\]] ?)\/\//g, '/');
    return lacking.some((sign) => neverClosed(line).includes(sign) && !neverClosed(divided).includes(sign));
  };
  return code.split('\n').slice(0, before).findIndex(swallows) + 1 || undefined;
}

function syntaxAdvice(message: string, code: string, line: number, isAtEnd: boolean): string {
  if (/^Unterminated (string|template)/.test(message)) return NO_CLOSING_QUOTE;
  if (matchWording('unknownSign', message)) return 'This line has a sign that JavaScript does not know.';
  const twice = matchWording('declaredTwice', message);
  if (twice) return `There is already something called ${twice.name}. Give this one another name.`;
  const unclosed = unclosedBracket(code, line);
  const opening = unclosed && quote(code.split('\n')[unclosed.line - 1].trim());
  const culprit = unclosed && `The ${unclosed.sign} of ${opening} has no ${CLOSERS[unclosed.sign]} to close it.`;
  if (isAtEnd || message.endsWith('end of input')) {
    return `The file ends while a bracket is still open. ${culprit ?? 'Look for a missing }, ) or ].'}`;
  }
  if (culprit) return `This line cannot be read, as a bracket above it is still open. ${culprit}`;
  if (!/^Unexpected token(,|$| '.*'$)/.test(message)) return `This line cannot be read: ${message.replace(/\.$/, '')}.`;
  // In an object that was left open, the next statement reads as a method that lacks its (.
  const isLeftOpen = neverClosed(code).includes('{');
  const [, expected] = /expected "(.+)"/.exec(message) ?? [];
  const sign = isLeftOpen ? '}' : expected;
  const suspects = sign && !',;'.includes(sign) ? `a missing ${sign}` : 'a missing or extra comma, bracket or quote';
  return `This line cannot be read. Look for ${suspects}, here or just before.`;
}
