import { createRequire } from 'node:module';

/** An import would first search all 9 MB of it for its exports, which takes longer than loading it. */
export const ts = createRequire(import.meta.url)('typescript');
