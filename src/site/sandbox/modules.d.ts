/** The worker's script, as text. See vite-plugin.js. */
declare module 'virtual:sandbox-worker' {
  const script: string;
  export default script;
}

declare module 'virtual:python-worker' {
  const script: string;
  export default script;
}

declare module 'sucrase/dist/esm/parser/tokenizer/state.js' {
  const State: { prototype: import('../../user-code/syntax-fault.ts').ParserState };
  export default State;
}

declare module 'sucrase/dist/esm/parser/index.js' {
  export const parse: typeof import('sucrase/dist/types/parser/index.d.ts').parse;
}

declare module 'sucrase/dist/parser/tokenizer/types.js' {
  export const TokenType: Record<'arrow' | '_return' | 'braceL' | 'braceR' | 'semi', number>;
}

declare function importScripts(address: string): void;
