// The thread that one Python program runs on.
import { type MessagePort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { PROGRAM_FOLDER, type PythonHost, type PythonJob, type PythonResult } from '../job.ts';
import { PYODIDE_OPTIONS, preparePython, runPython } from '../run.ts';
import { MOST_MEGABYTES } from './limits.ts';

/** Where this module is after the build, for Node to load it from. */
export const address = import.meta.url;

export interface Assignment {
  job: PythonJob;
  folder?: string;
  port: MessagePort;
  /** Its one number counts the messages that have been dealt with. */
  handled: Int32Array;
}

export type Message =
  | { kind: 'started' }
  | { kind: 'print'; text: string; stream: 'stdout' | 'stderr' }
  | { kind: 'read' }
  | { kind: 'finish'; result: PythonResult };

/** The characters that may be on their way. Each message counts for some more than it holds. */
const [MOST_UNDER_WAY, ENVELOPE] = [2_000_000, 100];

async function work({ job, folder, port, handled }: Assignment): Promise<void> {
  let [sent, underWay] = [0, 0];
  const send = (message: Message) => {
    sent++;
    port.postMessage(message);
  };
  const waitUntilHandled = () => {
    for (let seen = Atomics.load(handled, 0); seen < sent; seen = Atomics.load(handled, 0)) {
      Atomics.wait(handled, 0, seen);
    }
    underWay = 0;
  };
  const host: PythonHost = {
    print(text, stream) {
      send({ kind: 'print', text, stream });
      underWay += text.length + ENVELOPE;
      if (underWay > MOST_UNDER_WAY) waitUntilHandled();
    },
    readLine() {
      send({ kind: 'read' });
      waitUntilHandled();
      return receiveMessageOnPort(port)?.message;
    },
    finish(result) {
      send({ kind: 'finish', result });
      // A program that was stopped must do nothing more while its thread is being ended.
      waitUntilHandled();
    },
  };
  let isMemoryFull = false;
  limitMemory(() => {
    isMemoryFull = true;
  });
  /** For what goes around sys.stdout, as os.write() does. Python's dying words would come this way too. */
  const raw = (stream: 'stdout' | 'stderr') => (line: string) => isMemoryFull || host.print(`${line}\n`, stream);
  const { loadPyodide } = await import('pyodide');
  const pyodide = await loadPyodide({ ...PYODIDE_OPTIONS, stdout: raw('stdout'), stderr: raw('stderr') });
  if (folder !== undefined) pyodide.mountNodeFS(PROGRAM_FOLDER, folder);
  preparePython(pyodide);
  send({ kind: 'started' });
  try {
    runPython(pyodide, job, host);
  } catch (error) {
    // Python may have had no room left even to tell of its MemoryError.
    if (!isMemoryFull) throw error;
    host.finish({ fault: { code: 'too-large', message: 'MemoryError', file: job.name, callers: [] }, needs: [] });
  }
}

/** A thread's own limit leaves out WebAssembly's memory. Refused more, Python raises a MemoryError at its line. */
function limitMemory(onRefusal: () => void): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 <= MOST_MEGABYTES * 2 ** 20) return grow.call(this, pages);
    onRefusal();
    throw new RangeError('Out of memory');
  };
}

if (workerData?.pythonAssignment) void work(workerData.pythonAssignment);
