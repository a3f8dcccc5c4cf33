// The worker runs one Python program and is then thrown away. Pyodide's own scripts follow this one: see start.ts.
import '../worker/no-workers.ts';
import type { PyodideAPI, PyodideConfig } from 'pyodide';
import { PYODIDE_OPTIONS, preparePython } from '../../../python/run.ts';
import { runFiles } from './run-files.ts';

declare const loadPyodide: (config: PyodideConfig) => Promise<PyodideAPI>;
declare const createPyodideModule: PyodideConfig['createPyodideModule'];

interface Given {
  wasm: WebAssembly.Module;
  library: ArrayBuffer;
  lock: string;
  snapshot?: Uint8Array;
}

// Pyodide refuses a classic worker, which it knows by this.
Object.assign(self, { importScripts: undefined });

async function load({ wasm, library, lock, snapshot }: Given): Promise<PyodideAPI> {
  // Pyodide fetches two files, and both are here already.
  self.fetch = async (address) => new Response(String(address).endsWith('.zip') ? library : null);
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

self.onmessage = async ({ data: given, ports: [port] }) => {
  self.onmessage = null;
  const post = port.postMessage.bind(port);
  try {
    const pyodide = await load(given);
    if (given.snapshot) {
      port.onmessage = ({ data }) => {
        post('begun');
        runFiles(pyodide, data, post);
      };
      post('ready');
    } else {
      preparePython(pyodide);
      post(pyodide.makeMemorySnapshot());
    }
  } catch (error) {
    console.error(error);
    post(undefined);
  }
};
