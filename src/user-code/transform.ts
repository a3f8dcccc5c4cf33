import { placingSyntaxFaults } from './syntax-fault.ts';
import type { UserFile } from './user-file.ts';

/** A file through sucrase, in Node, with every line where it was. `load` fetches sucrase only now that it is needed. */
export function transformed(file: UserFile, transforms: ('typescript' | 'imports')[], load: NodeJS.Require): string {
  const { transform }: typeof import('sucrase') = load('sucrase');
  const parser = load('sucrase/dist/parser/tokenizer/state.js').default.prototype;
  return placingSyntaxFaults(file, parser, () => transform(file.text, { transforms, disableESTransforms: true }).code);
}
