// A page has one sandbox for each language, however many examples it has. They take turns.
import { type RunOptions, Sandbox } from '../../run/browser/sandbox.ts';
import { startPython } from '../../run/browser/start-python.ts';
import type { RunFile, RunResult } from '../../run/job.ts';

let script: Sandbox | undefined;
let python: Promise<Sandbox> | undefined;
/** How much of Python has come, while it is on its way. */
let share: number | undefined;
const waiting = new Set<(share: number) => void>();
const turns = new WeakMap<Sandbox, Promise<unknown>>();

export function sandboxForScripts(): Sandbox {
  script ??= new Sandbox();
  return script;
}

/** `onShare` hears how much has come, from 0 to 1, unless Python is here already. */
export async function sandboxForPython(folder: string, onShare: (share: number) => void): Promise<Sandbox> {
  python ??= fetchPython(folder);
  if (share !== undefined) onShare(share);
  waiting.add(onShare);
  return python.finally(() => waiting.delete(onShare));
}

async function fetchPython(folder: string): Promise<Sandbox> {
  const ifMissing = `Python's files are not at ${folder}. This page's writer can put them there: run npm install pyodide, and copy the folder node_modules/pyodide to that place. If they are somewhere else, give that address as the plugin's option pyodide, or as the tag's attribute.`;
  function onShare(come: number): void {
    share = come;
    for (const listener of waiting) listener(come);
  }
  const download = new AbortController();
  onShare(0);
  try {
    return await startPython({ folder, ifMissing, onShare, signal: download.signal });
  } catch (error) {
    download.abort();
    python = undefined;
    throw error;
  } finally {
    share = undefined;
  }
}

/** It waits for the runs before it. `signal` ends it, or takes it out of the line. */
export function runInTurn(
  sandbox: Sandbox,
  files: RunFile[],
  options: RunOptions,
  signal: AbortSignal,
): Promise<RunResult> {
  const cancel = () => sandbox.cancel();
  const run = Promise.resolve(turns.get(sandbox)).then(() => {
    signal.throwIfAborted();
    signal.addEventListener('abort', cancel);
    return sandbox.run(files, options).finally(() => signal.removeEventListener('abort', cancel));
  });
  turns.set(
    sandbox,
    run.catch(() => {}),
  );
  return run;
}
