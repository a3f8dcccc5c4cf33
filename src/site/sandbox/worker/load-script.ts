// Two ways to make a function of a file's code, such that a stack gives its lines.
import { parse } from 'sucrase/dist/esm/parser/index.js';
import { linesIn, nameAddress } from '../../../user-code/stack.ts';
import { withoutTailCalls } from './tail-calls.ts';

/** A file as a function, which fills in `exports`. */
export type Module = (exports: object, require: (name: string) => unknown) => Promise<void>;

/** A syntax error that the browser found, and sucrase let by, such as a name declared twice. */
type Refusal = { error: Error; line?: number };

// biome-ignore lint/security/noGlobalEval: running the user's code is what this worker is for.
const evaluate = (script: string, url: string) => globalThis.eval(`${script}\n//# sourceURL=${url}`);
const asFunction = (body: string): string => `(async function (exports, require) {${body}\n})`;

/** WebKit's stacks give no line for code that went through `eval`. */
const hasLinesInEval = linesIn(evaluate('new Error().stack', 'trial.js'), 'trial.js').length > 0;

export function loadScript(body: string, url: string): Module | Refusal {
  let evaluated: Module;
  try {
    evaluated = evaluate(asFunction(body), url);
  } catch (thrown) {
    const error = thrown as Error;
    return { error, line: hasLinesInEval ? lineReportedFor(error) : firstLineWith(error, body) };
  }
  return hasLinesInEval ? evaluated : loadFromBlob(body, url);
}

function loadFromBlob(body: string, url: string): Module {
  const kept = withoutTailCalls(body, parse(body, false, false, false).tokens, '__turtleboard.result');
  const holder: { module?: Module } = {};
  Reflect.set(self, '__turtleboard', holder);
  const script = new Blob([`__turtleboard.module = ${asFunction(kept)}`], { type: 'text/javascript;charset=utf-8' });
  const address = URL.createObjectURL(script);
  nameAddress(address, url);
  importScripts(address);
  URL.revokeObjectURL(address);
  return holder.module as Module;
}

/** The browser tells a syntax error's line only when reporting it. */
function lineReportedFor(error: Error): number | undefined {
  let line: number | undefined;
  const note = (event: ErrorEvent): void => {
    line = event.lineno || undefined;
  };
  self.addEventListener('error', note, { once: true });
  reportError(error);
  return line;
}

/** Code is read from the top, so the fault is on the last line of the shortest beginning that has it. */
function firstLineWith({ message }: Error, body: string): number {
  const lines = body.split('\n');
  let [sound, faulty] = [0, lines.length];
  while (faulty - sound > 1) {
    const middle = Math.floor((sound + faulty) / 2);
    if (refusalOf(lines.slice(0, middle).join('\n')) === message) faulty = middle;
    else sound = middle;
  }
  return faulty;
}

function refusalOf(body: string): string | undefined {
  try {
    evaluate(asFunction(body), 'trial.js');
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
