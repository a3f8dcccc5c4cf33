import { type Options, transform } from 'sucrase';
import State from 'sucrase/dist/esm/parser/tokenizer/state.js';
import { urlOfFile } from '../../../user-code/stack.ts';
import { placingSyntaxFaults, syntaxFaultOn } from '../../../user-code/syntax-fault.ts';

/** A file as a function, which fills in `exports`. */
type Module = (exports: object, require: (name: string) => unknown) => Promise<void>;

const OPTIONS: Options = { transforms: ['typescript', 'imports'], disableESTransforms: true, keepUnusedImports: true };

/** Every line stays where it was, so a stack's lines are the user's. */
export function compile(code: string, number = 0): Module {
  const file = { url: urlOfFile(number), text: code };
  const body = placingSyntaxFaults(file, State.prototype, () => transform(code.replace(/^#!/, '//'), OPTIONS).code);
  const script = `(async function (exports, require) {${body}\n})\n//# sourceURL=${file.url}`;
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's code is what this worker is for.
    return globalThis.eval(script);
  } catch (error) {
    throw syntaxFaultOn(lineReportedFor(error), file, (error as Error).message);
  }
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
