import { createRequire } from 'node:module';
import { withTrueFault } from '../../user-code/furthest-syntax-error.ts';

const load = createRequire(import.meta.url);

/** TypeScript as JavaScript, with every line where it was. A syntax error is thrown with its `pos`. */
export function stripTypes(text: string): string {
  const { transform }: typeof import('sucrase') = load('sucrase');
  const parser = load('sucrase/dist/parser/tokenizer/state.js').default.prototype;
  return withTrueFault(parser, () => transform(text, { transforms: ['typescript'], disableESTransforms: true }).code);
}
