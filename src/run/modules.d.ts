/** A worker's script, as text. See browser/vite-plugin.js. */
declare module 'virtual:*-worker' {
  const script: string;
  export default script;
}

declare module 'sucrase/dist/esm/index.js' {
  export { transform } from 'sucrase';
}

declare module 'sucrase/dist/esm/parser/tokenizer/state.js' {
  /** `__init` is called as each state is made, which is once for a file. */
  const State: { prototype: { __init(): void; restoreFromSnapshot(snapshot: unknown): void } };
  export default State;
}

declare module 'sucrase/dist/esm/parser/index.js' {
  export const parse: typeof import('sucrase/dist/types/parser/index.d.ts').parse;
}

declare module 'sucrase/dist/esm/parser/tokenizer/types.js' {
  export const TokenType: Record<'arrow' | 'braceL' | 'braceR' | 'semi' | `_${string}`, number>;
}

declare function importScripts(address: string): void;
