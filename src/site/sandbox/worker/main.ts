// The worker runs one file and its imports, and is then thrown away.
import './no-workers.ts';
import type { RunFile } from '../request.ts';
import { captureConsole } from './console.ts';
import { faultIn, runFile } from './run-file.ts';
import { warmUp } from './warm-up.ts';

/** Enough to get past the library's own calls to the user's. */
Error.stackTraceLimit = 40;

self.onmessage = ({ ports: [port] }) => {
  self.onmessage = null;
  const post = port.postMessage.bind(port);
  const { stringify } = JSON;
  const stopWarmingUp = warmUp();
  port.onmessage = async ({ data: { files: sent, trace = false } }) => {
    stopWarmingUp();
    post('begun');
    const files = (sent as RunFile[]).map((file) => ({ ...file, code: file.code.replace(/\r\n?/g, '\n') }));
    const fail = (thrown: unknown): void => post(stringify({ kind: 'failed', error: faultIn(files, thrown) }));
    captureConsole((log) => post({ log }));
    self.addEventListener('error', (event) => event.preventDefault());
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      fail(event.reason);
    };
    try {
      post(stringify(await runFile(files, trace)));
    } catch (thrown) {
      fail(thrown);
    }
  };
  post('ready');
};
