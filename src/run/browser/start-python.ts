import worker from 'virtual:python-worker';
import { LONGEST_START, SECONDS } from '../limits.ts';
import { downloadPyodide } from './download-python.ts';
import { Frame } from './frame.ts';
import { longestRunHere, Sandbox } from './sandbox.ts';

/** In milliseconds. Python stops its own loops, and then needs time to send what was drawn. */
const GRACE = 3000;
/** Even from a snapshot a worker takes a while to start, so a second is kept for a change that follows at once. */
const SPARES = 2;

/**
 * A sandbox for Python. Pyodide takes seconds to start, so one worker does that and gives a snapshot of its memory,
 * from which all the others begin. That worker is never given a user's code.
 */
export async function startPython(onShare: (share: number) => void, signal: AbortSignal): Promise<Sandbox> {
  const { script, wasm, ...data } = await downloadPyodide(onShare, signal);
  onShare(1);
  const frame = new Frame({ script: `${worker}\n;${script}`, wasm, data });
  const first = frame.start();
  const snapshot = await Promise.race([first.ready, new Promise((end) => setTimeout(end, 4000 * LONGEST_START))]);
  first.stop();
  if (!snapshot || signal.aborted) {
    frame.remove();
    throw new Error('Pyodide did not start.');
  }
  frame.give({ snapshot });
  return new Sandbox(longestRunHere(SECONDS.pagePython), { frame, grace: GRACE, spares: SPARES });
}
