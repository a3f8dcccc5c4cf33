// The worker runs one Python program and is then thrown away. Pyodide's own scripts follow this one.
import { preparePython } from '../../python/run.ts';
import { logger } from '../js/console.ts';
import { loadPython, type PyodideParts } from '../python/load.ts';
import { runPythonJob } from '../python/run.ts';
import { takePort } from './take-port.ts';

// Pyodide refuses a classic worker, which it knows by this.
Object.assign(self, { importScripts: undefined });

takePort<PyodideParts>().then(async ({ port, send, given }) => {
  try {
    const pyodide = await loadPython(given);
    if (!given.snapshot) {
      preparePython(pyodide);
      return send(pyodide.makeMemorySnapshot());
    }
    const log = logger(send);
    port.onmessage = ({ data: job }) => {
      send({ kind: 'begun' });
      runPythonJob(pyodide, job, {
        print: (text, _, line) => log(() => ({ text, line })),
        readLine: () => undefined,
        finish: send,
      });
    };
    send('ready');
  } catch (error) {
    console.error(error);
    send(undefined);
  }
});
