// Two ways to make a function of a file's code, such that a stack gives its lines.
import { parse } from 'sucrase/dist/esm/parser/index.js';
import { linesIn, nameAddress } from '../files/stack.ts';
import { asFunction, type LoadScript, type ModuleFunction } from '../js/compile.ts';
import { withoutTailCalls } from '../js/tail-calls.ts';

// biome-ignore lint/security/noGlobalEval: running the user's code is what this worker is for.
const evaluate = (script: string, url: string) => globalThis.eval(`${script}\n//# sourceURL=${url}`);

/** WebKit's stacks give no line for code that went through `eval`. */
const hasLinesInEval = linesIn(evaluate('new Error().stack', 'trial.js'), 'trial.js').length > 0;

export function loadScript(body: string, url: string): ReturnType<LoadScript> {
  let evaluated: ModuleFunction;
  try {
    evaluated = evaluate(asFunction(body), url);
  } catch (thrown) {
    const error = thrown as Error;
    return { message: error.message, line: hasLinesInEval ? lineReportedFor(error) : firstLineWith(error, body) };
  }
  return hasLinesInEval ? evaluated : loadFromBlob(body, url);
}

function loadFromBlob(body: string, url: string): ModuleFunction {
  const kept = withoutTailCalls(body, parse(body, false, false, false).tokens, '__turtleboard.result');
  const holder: { module?: ModuleFunction } = {};
  Reflect.set(self, '__turtleboard', holder);
  const script = new Blob([`__turtleboard.module = ${asFunction(kept)}`], { type: 'text/javascript;charset=utf-8' });
  const address = URL.createObjectURL(script);
  nameAddress(address, url);
  importScripts(address);
  URL.revokeObjectURL(address);
  return holder.module as ModuleFunction;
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
