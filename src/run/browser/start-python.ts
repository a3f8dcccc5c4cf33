import { TurtleboardError } from '../../error.ts';
import { LONGEST_START, SECONDS } from '../limits.ts';
import { PYODIDE_FILES, pyodideScript } from '../python/pyodide-files.ts';
import { Frame } from './frame.ts';
import { longestRunHere, Sandbox } from './sandbox.ts';

/** In milliseconds. Python stops its own loops, and then needs time to send what was drawn. */
const GRACE = 3000;
/** Even from a snapshot a worker takes a while to start, so a second is kept for a change that follows at once. */
const SPARES = 2;

const MISSING =
  'This site was set up without Python. Whoever runs it can add it: run npm install pyodide, and then turtleboard serve or turtleboard site again.';
const NOT_LOADED =
  'Python did not load. Check the connection and try again, or reload the page. If it has a Content Security Policy, that may forbid it.';

interface Download {
  /** The address of Pyodide's folder, which ends in a slash, and the message if it lacks the files. Else the site's. */
  folder?: string;
  ifMissing?: string;
  /** Hears how much has come, from 0 to 1. */
  onShare(share: number): void;
  signal?: AbortSignal;
}

/** A sandbox for Python. If there can be none, the error is one to show. */
export function startPython(download: Download): Promise<Sandbox> {
  return start(download).catch((cause) => {
    throw cause instanceof TurtleboardError ? cause : new TurtleboardError('no-python', NOT_LOADED, { cause });
  });
}

/**
 * Pyodide takes seconds to start, so one worker does that and gives a snapshot of its memory, from which all the others
 * begin. That worker is never given a user's code.
 */
async function start(download: Download): Promise<Sandbox> {
  const { onShare, signal } = download;
  const [{ default: worker }, { script, wasm, ...data }] = await Promise.all([
    import('virtual:python-worker'),
    downloadPyodide(download),
  ]);
  onShare(1);
  const frame = new Frame({ script: `${worker}\n;${script}`, wasm, data });
  const first = frame.start();
  const snapshot = await Promise.race([first.ready, new Promise((end) => setTimeout(end, 4000 * LONGEST_START))]);
  first.stop();
  if (!snapshot || signal?.aborted) {
    frame.remove();
    throw new Error('Pyodide did not start.');
  }
  frame.give({ snapshot });
  return new Sandbox(longestRunHere(SECONDS.pagePython), { frame, grace: GRACE, spares: SPARES });
}

/** About. A host that compresses the files does not tell their size. */
const BYTES = 13_500_000;

async function downloadPyodide({ folder = 'pyodide/', ifMissing = MISSING, onShare, signal }: Download) {
  let bytes = 0;
  async function download(name: string): Promise<Blob> {
    const { ok, status, headers, body } = await fetch(folder + name, { signal });
    // Some hosts refuse a file that they lack, and some answer with their front page.
    if (status === 404 || status === 403 || (ok && headers.get('content-type')?.includes('html'))) {
      throw new TurtleboardError('no-python', ifMissing);
    }
    if (!ok || !body) throw new Error(`${name}: ${status}`);
    const [reader, pieces] = [body.getReader(), [] as BlobPart[]];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      bytes += piece.value.length;
      onShare(Math.min(bytes / BYTES, 1));
    }
    return new Blob(pieces);
  }
  const [loader, runtime, wasm, library, lock] = await Promise.all(PYODIDE_FILES.map(download));
  return {
    script: pyodideScript(await loader.text(), await runtime.text()),
    wasm: await wasm.arrayBuffer(),
    library: await library.arrayBuffer(),
    lock: await lock.text(),
  };
}
