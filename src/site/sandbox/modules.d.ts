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
