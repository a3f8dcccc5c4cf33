/** Made from the library's doc comments by scripts/library-help.js. */
declare module 'virtual:library-help' {
  export interface Help {
    name: string;
    /** Their names alone, as in `steps?`. */
    parameters: string[];
    signatures: string[];
    words: string;
    example: string;
    /** It gives a turtle, so that another call can follow. */
    chains: boolean;
  }
  export const CALLS: Help[];
  export const EXPORTS: Help[];
}
