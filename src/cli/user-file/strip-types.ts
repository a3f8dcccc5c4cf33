import { createRequire } from 'node:module';
import { placingSyntaxFaults } from '../../user-code/syntax-fault.ts';
import type { UserFile } from '../../user-code/user-file.ts';

const load = createRequire(import.meta.url);

/** TypeScript as JavaScript, with every line where it was. Sucrase is loaded only now, as JavaScript does without it. */
export function stripTypes(file: UserFile): string {
  const { transform }: typeof import('sucrase') = load('sucrase');
  const parser = load('sucrase/dist/parser/tokenizer/state.js').default.prototype;
  const strip = (): string => transform(file.text, { transforms: ['typescript'], disableESTransforms: true }).code;
  return placingSyntaxFaults(file, parser, strip);
}
