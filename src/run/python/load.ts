// Starts Pyodide where nothing can be fetched: its files are handed in.
import type { PyodideAPI, PyodideConfig } from 'pyodide';
import { PYODIDE_OPTIONS } from '../../python/run.ts';

declare const loadPyodide: (config: PyodideConfig) => Promise<PyodideAPI>;
declare const createPyodideModule: PyodideConfig['createPyodideModule'];

export interface PyodideParts {
  wasm: WebAssembly.Module;
  library: ArrayBuffer;
  lock: string;
  /** The memory of a prepared Python. Without it, one starts afresh, and a snapshot can be made of it. */
  snapshot?: Uint8Array;
}

/** It needs the script that `pyodideScript` gives to have been run. */
export function loadPython({ wasm, library, lock, snapshot }: PyodideParts): Promise<PyodideAPI> {
  // Pyodide fetches two files, and both are here already.
  globalThis.fetch = async () => ({ ok: true, arrayBuffer: async () => library }) as Response;
  // It would only log a failure to make the instance, and then wait for ever.
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
    const memory = snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true };
    const files = { indexURL: 'file:///pyodide/', lockFileContents: lock, createPyodideModule };
    loadPyodide({ ...PYODIDE_OPTIONS, ...files, ...memory }).then(resolve, reject);
  });
}
