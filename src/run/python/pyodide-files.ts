/** All that Python needs of the package. The first two are its scripts. */
export const PYODIDE_FILES = [
  'pyodide.js',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

/** Those two as one classic script, since confined code can import nothing. */
export function pyodideScript(loader: string, runtime: string): string {
  const body = runtime
    .replaceAll('import.meta.url', 'location.href')
    .replace(/export default (?=\w+;?\s*$)/, 'return ');
  return `${loader}\n;self.createPyodideModule = (() => { 'use strict'; ${body}\n})();`;
}
