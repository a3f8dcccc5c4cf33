import { preparePython } from '../../../python/run.ts';
import { failure } from '../../job.ts';
import { loadPython } from '../../python/load.ts';
import { runPythonJob } from '../../python/run.ts';
import { type Bridge, installGlobals } from './bridge.ts';
import { Connection } from './protocol.ts';

/** Runs one Python program inside the empty context. With no job, it gives the snapshot that others start from. */
export async function start(outer: Bridge): Promise<void> {
  const bridge = installGlobals(outer);
  const connection = new Connection(bridge.sendLine, bridge.receive);
  const print = (text: string, stream: 'stdout' | 'stderr') => connection.send({ kind: 'log', text, stream });
  const receive = () => connection.receive() as Uint8Array<ArrayBuffer>;
  try {
    imitateWorker();
    bridge.evaluate(connection.receiveText() as string, 'pyodide.js');
    const parts = {
      wasm: new WebAssembly.Module(receive()),
      library: receive().buffer,
      lock: connection.receiveText() as string,
    };
    const snapshot = receive();
    const pyodide = await loadPython({ ...parts, snapshot });
    const job = connection.receiveJob();
    if (!job) {
      preparePython(pyodide);
      return connection.finish(bridge.toBase64(pyodide.makeMemorySnapshot()));
    }
    const folder = job.folder && {
      list: (path: string) => connection.ask<string[] | null>({ kind: 'list', path }) ?? [],
      size: (path: string) => connection.ask<number | null>({ kind: 'size', path }) ?? 0,
      read(path: string) {
        connection.send({ kind: 'read', path });
        return connection.receive();
      },
      toBase64: bridge.toBase64,
    };
    const readLine = () => connection.ask<string | null>({ kind: 'input' }) ?? undefined;
    connection.send({ kind: 'begun' });
    runPythonJob(pyodide, job, { print, readLine, folder, finish: connection.finish });
  } catch (thrown) {
    connection.finish(JSON.stringify(failure('bad-program', `Python could not start: ${thrown}`)));
  }
}

/** Pyodide starts only in a place that it knows, and a browser's worker is the one that needs least. */
function imitateWorker(): void {
  class Address {
    readonly href: string;
    constructor(href: string) {
      this.href = href;
    }
    toString = () => this.href;
  }
  const WorkerGlobalScope = { [Symbol.hasInstance]: () => true };
  Object.assign(globalThis, { WorkerGlobalScope, URL: Address, location: new Address('file:///pyodide/') });
}
