import { type Options, transform } from 'sucrase';
import State from 'sucrase/dist/esm/parser/tokenizer/state.js';
import { type Fault, withTrueFault } from '../../../user-code/furthest-syntax-error.ts';
import { FILE } from './stack.ts';

/** A file as a function, which fills in `exports`. */
type Module = (exports: object, require: (name: string) => unknown) => Promise<void>;

const OPTIONS: Options = { transforms: ['typescript', 'imports'], disableESTransforms: true, keepUnusedImports: true };

/** Code that cannot be read, and where. */
export class SyntaxFault extends Error {
  readonly line?: number;
  readonly column?: number;

  constructor(message: string, line?: number, column?: number) {
    super(message.replace(/ \(\d+:\d+\)$/, ''));
    [this.line, this.column] = [line, column];
  }
}

/** Every line stays where it was, so a stack's lines are the user's. */
export function compile(code: string): Module {
  const script = `(async function (exports, require) {${toScript(code)}\n})\n//# sourceURL=${FILE}`;
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's code is what this worker is for.
    return globalThis.eval(script);
  } catch (error) {
    const line = lineReportedFor(error);
    throw new SyntaxFault((error as Error).message, line && Math.min(line, code.trimEnd().split('\n').length));
  }
}

function toScript(code: string): string {
  try {
    return withTrueFault(State.prototype, () => transform(code.replace(/^#!.*/, blank), OPTIONS).code);
  } catch (error) {
    const { message, pos } = error as Fault;
    if (!(pos >= 0)) throw new SyntaxFault(message);
    const before = code.trimEnd().slice(0, pos).split('\n');
    throw new SyntaxFault(message, before.length, before[before.length - 1].length + 1);
  }
}

function blank(text: string): string {
  return ' '.repeat(text.length);
}

/** Sucrase lets some faults by, such as a name declared twice. The browser tells their line only when reporting them. */
function lineReportedFor(error: unknown): number | undefined {
  let line: number | undefined;
  const note = (event: ErrorEvent): void => {
    line = event.lineno || undefined;
  };
  self.addEventListener('error', note, { once: true });
  reportError(error);
  return line;
}
