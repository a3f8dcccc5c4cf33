import type { SyntaxFault } from '../syntax-fault.ts';
import { habitIn } from './python-habits.ts';

/** What to say of a file that cannot be read, and at which line. */
export function explainSyntax(
  { message, unreadableAt: { line, column } }: SyntaxFault,
  code: string,
): { code: string; message: string; line?: number; column?: number } {
  const text = code.split('\n');
  const blamed = text.findIndex((other, index) => isBlamed(other, index < (line ?? 0), message)) + 1 || line;
  const habit = blamed && habitIn(text[blamed - 1] ?? '');
  if (habit) return { code: 'python-habit', message: habit, line: blamed };
  const isAtEnd = line === code.trimEnd().split('\n').length && (column ?? 0) > text[line - 1].trimEnd().length;
  return { code: 'syntax', message: syntaxAdvice(message, isAtEnd), line, column };
}

/** Python's `import turtle` and `#comment` each read as the start of something here, and fail on another line. */
function isBlamed(line: string, isEarlier: boolean, message: string): boolean {
  const [, comment] = /^Private field '(#.+)'/.exec(message) ?? [];
  if (comment) return line.split(/\s/).includes(comment);
  return isEarlier && /^import\s+(turtle|math|random)\b[^'"]*$/.test(line);
}

function syntaxAdvice(message: string, isAtEnd: boolean): string {
  if (/^Unterminated (string|template)|^Invalid or unexpected token/.test(message)) {
    return 'Some text here has no closing quote, or there is a sign that JavaScript does not know.';
  }
  const [, twice] = /'(.+)' has already been declared/.exec(message) ?? [];
  if (twice) return `There is already something called ${twice}. Give this one another name.`;
  if (isAtEnd || message.endsWith('end of input'))
    return 'The file ends while a bracket is still open. Look for a missing }, ) or ].';
  if (!message.startsWith('Unexpected token')) return `This line cannot be read: ${message}.`;
  const [, sign] = /expected "(.+)"/.exec(message) ?? [];
  const suspects = sign && !',;'.includes(sign) ? `a missing ${sign}` : 'a missing or extra comma, bracket or quote';
  return `This line cannot be read. Look for ${suspects}, here or just before.`;
}
