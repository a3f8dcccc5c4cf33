import { isColorName } from '../../drawing/color.ts';
import { TurtleboardError } from '../../error.ts';
import { nearest } from '../../text/nearest.ts';
import { callsOf } from '../../turtle/missing-calls.ts';
import { Turtle } from '../../turtle/turtle.ts';
import { tokenize } from '../files/words.ts';
import { adviceOnTurtle } from './missing-turtle.ts';
import { habitCalled, habitNamed } from './python-habits.ts';
import { matchWording } from './wordings.ts';

export interface Advice {
  code: string;
  message: string;
  /** Where the fault is, if the stack says otherwise. */
  line?: number;
}

const WRAPPED = /\(0 ?, (_\w+)\.(\w+)\)|(?<=^|\()(_\w+)\.(\w+)(?:\.call(?= is not))?/g;
/** WebKit adds the call as it was compiled. */
const COMPILED_CALL = /(?<= is not a function)\. \(In '.*/s;
/** What these calls give is not a turtle. */
const GETTER = /\.(position|heading|towards|distance|isDown|pen|random|group)\(/;
const CALLS = callsOf(Turtle.prototype);

/** What to say of an error that `code` gave on a line. `libraryNames` are what it could import from 'turtleboard'. */
export function explainError(error: Error, code: string, libraryNames: readonly string[], line = 0): Advice {
  if (error instanceof TurtleboardError) return { code: error.code, message: error.message };
  // An imported name is called through a wrapper, which the user never wrote.
  const message = String(error.message)
    .replace(COMPILED_CALL, '')
    .replace(WRAPPED, (whole, called, call, read, name) =>
      code.includes(`${called ?? read}.`) ? whole : (call ?? name),
    );
  const unknown = error instanceof ReferenceError && matchWording('unknownName', message);
  if (unknown) return explainName(unknown.name, code, libraryNames, line);
  const [, receiver, call] = /^(.+?)\.(\w+) is not a function/s.exec(message) ?? [];
  if (call && !CALLS.includes(call) && isTurtleIn(code, receiver)) {
    const advice = `To add it, write function ${call}(t) { … } and call t.teach({ ${call} }) first.`;
    const further = `For a shape that leaves the turtle as it was, call t.extend({ ${call} }) instead.`;
    return { code: 'no-such-call', message: `The turtle has no ${call}(). ${advice} ${further}` };
  }
  const method = call && habitCalled(call);
  if (method) return { code: 'python-habit', message: `There is no ${call}(). ${method}` };
  const wanted = /^(t|turtle)$/.test(receiver) ? call : (matchWording('readOfUndefined', message)?.name ?? '');
  if (CALLS.includes(wanted)) {
    const advice = 'Hand it to your function, as in shape(t) or t.use(shape).';
    return { code: 'bad-program', message: `There is no turtle here to call ${wanted}() on. ${advice}` };
  }
  const constAssigned = { code: 'bad-program', message: 'A name made with const cannot be changed. Make it with let.' };
  if (matchWording('constAssigned', message)) return constAssigned;
  const assigning = matchWording('readOnly', message) && lineAssigningConst(code, line);
  if (assigning) return { ...constAssigned, line: assigning };
  return { code: 'bad-program', message: error.name === 'Error' && message ? message : `${error.name}: ${message}` };
}

/** Whether an expression is `t`, a clone or an item of a list of clones, or a chain of calls on one. */
function isTurtleIn(code: string, expression: string): boolean {
  const [, name, index] = /^(\w*)(\[)?/.exec(expression) ?? [];
  const [made = ''] = new RegExp(`\\b${name}\\b[^=;\\n]*=.*\\.(clone|extend|teach)\\(.*`).exec(code) ?? [];
  const isClone = made !== '' && /=\s*\[|=>.*\.clone/.test(made) === Boolean(index);
  return (/^(t|turtle)$/.test(name) ? !index : isClone && !GETTER.test(made)) && !GETTER.test(expression);
}

/** WebKit gives the line of whatever ran just before, and has the same words for a frozen object. */
function lineAssigningConst(code: string, from: number): number | undefined {
  const consts = Array.from(code.matchAll(/\bconst\s+(\w+)/g), ([, name]) => name).join('|');
  const change = new RegExp(`(?<!const |\\.)\\b(${consts})\\s*([-+*/]?=[^=>]|\\+\\+|--)|(\\+\\+|--)(${consts})\\b`);
  return (consts && code.split('\n').findIndex((text, i) => i + 1 >= from && change.test(text)) + 1) || undefined;
}

function explainName(name: string, code: string, libraryNames: readonly string[], line: number): Advice {
  const habit = habitNamed(name);
  const isTurtle = name === 't' || name === 'turtle';
  const advice = isTurtle ? adviceOnTurtle(name, code, line) : (habit ?? adviceOn(name, code, libraryNames, line));
  const message = `There is nothing called ${name}. ${advice}`;
  return { code: habit ? 'python-habit' : 'unknown-name', message };
}

function adviceOn(name: string, code: string, libraryNames: readonly string[], line: number): string {
  const words = Array.from(tokenize(code.split('\n')[line - 1] ?? ''), ({ word }) => word);
  const isCalled = words.some((word, i) => word === name && words[i + 1] === '(' && words[i - 1] !== '.');
  if (/^(module|exports|require)$/.test(name)) {
    return 'Write import and export default here, in place of require() and module.exports.';
  }
  const isAssigned = new RegExp(`(^|[\\s(;])${name.replaceAll('$', '\\$')}\\s*=[^=>]`).test(code);
  if (isAssigned) return `Make it first, with let: let ${name} = ….`;
  const declared = Array.from(code.matchAll(/\b(?:const|let|var|function|class)\s+([\w$]+)/g), ([, own]) => own);
  if (declared.includes(name)) return 'It is made inside other braces, and is known only there.';
  if (!isCalled && isColorName(name)) return `A color is text, so put it in quotes: '${name}'.`;
  if (isCalled && CALLS.includes(name)) return `It is one of the turtle's calls, so write t.${name}(…).`;
  if (libraryNames.includes(name)) return `Import it at the top: import { ${name} } from 'turtleboard';`;
  if (Object.hasOwn(Math, name)) return `Here it is Math.${name}.`;
  const meant = nearest(name, [...declared, ...libraryNames, 'console', 'Math']);
  const call = isCalled && nearest(name.replaceAll('_', ''), CALLS);
  if (meant || call) return `Did you mean ${meant ?? `t.${call}(…)`}?`;
  return `Check its spelling. If it is a color or other text, put it in quotes: '${name}'.`;
}
