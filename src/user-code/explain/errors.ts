import { TurtleboardError } from '../../error.ts';
import { nearest } from '../../text/nearest.ts';
import { Turtle } from '../../turtle/turtle.ts';
import { habitNamed, NO_TURTLE_MODULE } from './python-habits.ts';
import { isTurtleIn } from './receiver.ts';

export interface Advice {
  code: string;
  message: string;
}

const WRAPPED = /\(0 ?, (_\w+)\.(\w+)\)|(?<=^|\()(_\w+)\.(\w+)(?:\.call(?= is not))?/g;
const CALLS = Object.getOwnPropertyNames(Turtle.prototype).filter((name) => name !== 'constructor');

/** What to say of an error that running `code` gave. `libraryNames` are what it could import from 'turtleboard'. */
export function explainError(error: Error, code: string, libraryNames: readonly string[]): Advice {
  if (error instanceof TurtleboardError) return { code: error.code, message: error.message };
  // An imported name is called through a wrapper, which the user never wrote.
  const message = String(error.message).replace(WRAPPED, (whole, called, call, read, name) =>
    code.includes(`${called ?? read}.`) ? whole : (call ?? name),
  );
  const [, unknown] = /^(?:Can't find variable: )?([\w$]+)(?: is not defined\b.*)?$/s.exec(message) ?? [];
  if (unknown && error instanceof ReferenceError) return explainName(unknown, code, libraryNames);
  const [, receiver, call] = /^(.+?)\.(\w+) is not a function/.exec(message) ?? [];
  if (call && !CALLS.includes(call) && isTurtleIn(code, receiver)) {
    const advice = `To draw a shape of your own, write function ${call}(t) { … } and call t.use(${call}).`;
    const further = `After t.extend({ ${call} }), t.${call}() works too.`;
    return { code: 'no-such-call', message: `The turtle has no ${call}(). ${advice} ${further}` };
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

function explainName(name: string, code: string, libraryNames: readonly string[]): Advice {
  const habit = habitNamed(name);
  const message = `There is nothing called ${name}. ${habit ?? adviceOn(name, code, libraryNames)}`;
  return { code: habit ? 'python-habit' : 'unknown-name', message };
}

function adviceOn(name: string, code: string, libraryNames: readonly string[]): string {
  if (name === 't') return NO_TURTLE_MODULE;
  if (/^(module|exports|require)$/.test(name)) {
    return 'Write import and export default here, in place of require() and module.exports.';
  }
  const isAssigned = new RegExp(`(^|[\\s(;])${name.replaceAll('$', '\\$')}\\s*=[^=>]`).test(code);
  if (isAssigned) return `Make it first, with let: let ${name} = ….`;
  if (CALLS.includes(name)) return `It is one of the turtle's calls, so write t.${name}(…).`;
  if (libraryNames.includes(name)) return `Import it at the top: import { ${name} } from 'turtleboard';`;
  if (Object.hasOwn(Math, name)) return `Here it is Math.${name}.`;
  const declared = Array.from(code.matchAll(/\b(?:const|let|var|function|class)\s+([\w$]+)/g), ([, own]) => own);
  if (declared.includes(name)) return 'It is made inside other braces, and is known only there.';
  const meant = nearest(name, [...declared, ...libraryNames, 'console', 'Math']);
  const call = nearest(name.replaceAll('_', ''), CALLS);
  if (meant || call) return `Did you mean ${meant ?? `t.${call}(…)`}?`;
  return `Check its spelling. If it is a color or other text, put it in quotes: '${name}'.`;
}
