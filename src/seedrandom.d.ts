// The package's index also loads six other generators; this file is the ARC4 one alone.
declare module 'seedrandom/seedrandom.js' {
  export default function seedrandom(key: string): () => number;
}
