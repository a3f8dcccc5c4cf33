import { type Options, transform } from 'sucrase';
import State from 'sucrase/dist/esm/parser/tokenizer/state.js';
import { urlOfFile } from '../../../user-code/stack.ts';
import { placingSyntaxFaults, syntaxFaultOn } from '../../../user-code/syntax-fault.ts';
import { loadScript, type Module } from './load-script.ts';

const OPTIONS: Options = { transforms: ['typescript', 'imports'], disableESTransforms: true, keepUnusedImports: true };

/** Every line stays where it was, so a stack's lines are the user's. */
export function compile(code: string, number = 0): Module {
  const file = { url: urlOfFile(number), text: code };
  const body = placingSyntaxFaults(file, State.prototype, () => transform(code.replace(/^#!/, '//'), OPTIONS).code);
  const loaded = loadScript(body, file.url);
  if (typeof loaded === 'function') return loaded;
  throw syntaxFaultOn(loaded.line, file, loaded.error.message);
}
