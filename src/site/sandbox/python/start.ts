import worker from 'virtual:python-worker';
import { Frame } from '../frame.ts';
import { LONGEST_PYTHON_RUN, LONGEST_START, longestRunHere } from '../limits.ts';
import { Sandbox } from '../sandbox.ts';
import { downloadPyodide } from './download.ts';

/** In milliseconds. Python stops its own loops, and then needs time to send what was drawn. */
const GRACE = 3000;
/** Even from a snapshot a worker takes a while to start, so a second is kept for a change that follows at once. */
const SPARES = 2;

/**
 * A sandbox for Python. Pyodide takes seconds to start, so one worker does that and gives a snapshot of its memory,
 * from which all the others begin. That worker is never given a user's code.
 */
export async function startPython(onShare: (share: number) => void, signal: AbortSignal): Promise<Sandbox> {
  const { loader, runtime, wasm, ...data } = await downloadPyodide(onShare, signal);
  onShare(1);
  const script = [worker, loader, `self.createPyodideModule = ${valueOfModule(runtime)}`].join('\n;');
  const frame = new Frame({ script, wasm, data });
  const first = frame.start();
  const snapshot = await Promise.race([first.ready, new Promise((end) => setTimeout(end, 4 * LONGEST_START))]);
  first.stop();
  if (!snapshot || signal.aborted) {
    frame.remove();
    throw new Error('Pyodide did not start.');
  }
  frame.give({ snapshot });
  return new Sandbox(longestRunHere(LONGEST_PYTHON_RUN), { frame, grace: GRACE, spares: SPARES });
}

/** An expression for a module's default export. The sandbox's policy lets a worker import nothing. */
function valueOfModule(text: string): string {
  const body = text.replaceAll('import.meta.url', 'location.href').replace(/export default (?=\w+;?\s*$)/, 'return ');
  return `(() => { 'use strict'; ${body}\n})()`;
}
