import { describe, TurtleboardError } from '../../../error.ts';
import { nearest } from '../../../text/nearest.ts';
import { Turtle } from '../../../turtle/turtle.ts';
import type { RunError } from '../result.ts';
import { SyntaxFault } from './compile.ts';
import { LIBRARY_NAMES } from './imports.ts';
import { habitIn, habitNamed, NO_TURTLE_MODULE } from './python-habits.ts';
import { linesIn } from './stack.ts';

const CALLS = Object.getOwnPropertyNames(Turtle.prototype).filter((name) => name !== 'constructor');
const ENDLESS = 'A function calls itself without end, or too deeply. Give it a case where it stops.';

/** Whatever the user's code threw, in words for a beginner and at their line. */
export function explain(thrown: unknown, code: string): RunError {
  const text = code.split('\n');
  if (thrown instanceof SyntaxFault) return explainSyntax(thrown, text);
  if (!(thrown instanceof Error)) return { code: 'bad-program', message: `The program threw ${describe(thrown)}.` };
  const lines = linesIn(thrown.stack);
  if (/call stack|too much recursion/.test(thrown.message)) {
    // The stack may run out on any line. The one to blame is the one that repeats.
    const line = lines.find((line, index) => lines.includes(line, index + 1)) ?? lines[0];
    return { code: 'endless-recursion', message: ENDLESS, line };
  }
  // A fault that shows only afterwards belongs to the export as a whole.
  const line = lines[0] ?? (text.findIndex((line) => /^\s*export\s+default\b/.test(line)) + 1 || undefined);
  return { ...causeOf(thrown, code), line };
}

function explainSyntax({ message, line, column }: SyntaxFault, text: string[]): RunError {
  const blamed = text.findIndex((other, index) => isBlamed(other, index < (line ?? 0), message)) + 1 || line;
  const habit = blamed && habitIn(text[blamed - 1] ?? '');
  if (habit) return { code: 'python-habit', message: habit, line: blamed };
  const isAtEnd =
    line === text.join('\n').trimEnd().split('\n').length && (column ?? 0) > text[line - 1].trimEnd().length;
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
  if (isAtEnd) return 'The file ends while a bracket is still open. Look for a missing }, ) or ].';
  if (!message.startsWith('Unexpected token')) return `This line cannot be read: ${message}.`;
  const [, sign] = /expected "(.+)"/.exec(message) ?? [];
  const suspects = sign && !',;'.includes(sign) ? `a missing ${sign}` : 'a missing or extra comma, bracket or quote';
  return `This line cannot be read. Look for ${suspects}, here or just before.`;
}

function causeOf(error: Error, code: string): RunError {
  // An imported name is called through a wrapper, which the user never wrote.
  const message = String(error.message).replace(/\(0 ?, _turtleboard\d*\.(\w+)\)|_turtleboard\d*\.(\w+)/g, '$1$2');
  if (error instanceof TurtleboardError) return { code: error.code, message };
  const [, unknown] = /^(?:Can't find variable: )?([\w$]+)(?: is not defined)?$/.exec(message) ?? [];
  if (unknown && error instanceof ReferenceError) return explainName(unknown, code);
  const [, call] = /^(?:t|turtle)\b(?:\..*)?\.(\w+) is not a function/.exec(message) ?? [];
  if (call && !CALLS.includes(call)) {
    const advice = `To draw a shape of your own, write function ${call}(t) { … } and call t.use(${call}).`;
    return { code: 'no-such-call', message: `The turtle has no ${call}(). ${advice}` };
  }
  const [, wanted] = /^Cannot read properties of undefined \(reading '(\w+)'\)/.exec(message) ?? [];
  if (CALLS.includes(wanted)) {
    const advice = 'Hand it to your function, as in shape(t) or t.use(shape).';
    return { code: 'bad-program', message: `There is no turtle here to call ${wanted}() on. ${advice}` };
  }
  if (message.startsWith('Assignment to constant')) {
    return { code: 'bad-program', message: 'A name made with const cannot be changed. Make it with let.' };
  }
  return { code: 'bad-program', message: error.name === 'Error' && message ? message : `${error.name}: ${message}` };
}

function explainName(name: string, code: string): RunError {
  const habit = habitNamed(name);
  const message = `There is nothing called ${name}. ${habit ?? adviceOn(name, code)}`;
  return { code: habit ? 'python-habit' : 'unknown-name', message };
}

function adviceOn(name: string, code: string): string {
  if (name === 't') return NO_TURTLE_MODULE;
  if (name === 'module') return 'Write export default here, in place of module.exports.';
  const isAssigned = new RegExp(`(^|[\\s(;])${name.replaceAll('$', '\\$')}\\s*=[^=>]`).test(code);
  if (isAssigned) return `Make it first, with let: let ${name} = ….`;
  if (CALLS.includes(name)) return `It is one of the turtle's calls, so write t.${name}(…).`;
  if (LIBRARY_NAMES.includes(name)) return `Import it at the top: import { ${name} } from 'turtleboard';`;
  if (Object.hasOwn(Math, name)) return `Here it is Math.${name}.`;
  const declared = Array.from(code.matchAll(/\b(?:const|let|var|function|class)\s+([\w$]+)/g), ([, own]) => own);
  if (declared.includes(name)) return 'It is made inside other braces, and is known only there.';
  const meant = nearest(name, [...declared, ...LIBRARY_NAMES, 'console', 'Math']);
  const call = nearest(name.replaceAll('_', ''), CALLS);
  if (meant || call) return `Did you mean ${meant ?? `t.${call}(…)`}?`;
  return `Check its spelling. If it is a color or other text, put it in quotes: '${name}'.`;
}
