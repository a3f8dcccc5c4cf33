import { fileURLToPath } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { trusted } from '../../drawing/parse.ts';
import { TurtleboardError } from '../../error.ts';
import type { PythonFault, PythonHost, PythonJob, PythonResult } from '../job.ts';
import { MOST_MEGABYTES } from './limits.ts';
import { type Assignment, address, type Message } from './thread.ts';

interface Surroundings {
  /** The folder on the disk that the program sees as its own. */
  folder?: string;
  print: PythonHost['print'];
  /** The clock stands still until it answers. */
  readLine(): Promise<string | undefined>;
}

/** Handing over a drawing can take half as long as making it did. A loop inside C, which Python cannot stop, ends after this. */
const graceAfter = (seconds: number) => 3 + (Math.min(seconds, 30) * 2) / 3;

/** A drawing is many small objects that all stay. In less room they are copied over and over. */
const YOUNG_MEGABYTES = 192;

const GREEDY = `Stopped, as it took more than ${MOST_MEGABYTES} MB of memory.`;

export function checkPyodide(): void {
  try {
    import.meta.resolve('pyodide');
  } catch (cause) {
    const message = 'Python programs need the package pyodide. Install it beside turtleboard: npm install pyodide';
    throw new TurtleboardError('no-pyodide', message, { cause });
  }
}

/** Runs a program on a thread of its own, which is gone when it answers. Whatever the program does is a result. */
export async function runApart(job: PythonJob, { folder, print, readLine }: Surroundings): Promise<PythonResult> {
  checkPyodide();
  const { port1: port, port2 } = new MessageChannel();
  const handled = new Int32Array(new SharedArrayBuffer(4));
  const thread = new Worker(fileURLToPath(address), {
    workerData: { pythonAssignment: { job, folder, port: port2, handled } satisfies Assignment },
    transferList: [port2],
    // Some of the flags that Node was started with, such as --input-type, are an error in a thread.
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES, maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
    stdout: true,
    stderr: true,
  });
  // Only Pyodide's own dying words come this way.
  for (const stream of [thread.stdout, thread.stderr]) stream.resume();
  let timer: NodeJS.Timeout | undefined;
  let deadline: number | undefined;
  const answer = new Promise<PythonResult>((resolve, reject) => {
    const stop = (code: PythonFault['code'], message: string) => {
      // The answer may have come while this thread was busy.
      for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) void take(next.message);
      resolve({ fault: { code, message, file: job.name, callers: [] }, needs: [] });
    };
    const setDeadline = (time: number) => {
      deadline = time;
      const message = `Stopped, as it was still running after ${job.seconds} s. Look for a calculation that is too large.`;
      timer = setTimeout(stop, time - performance.now(), 'timed-out', message);
    };
    const take = async (message: Message) => {
      try {
        if (message.kind === 'finish') return resolve(accepted(message.result));
        if (message.kind === 'started') setDeadline(performance.now() + (job.seconds + graceAfter(job.seconds)) * 1000);
        if (message.kind === 'print') print(message.text, message.stream);
        if (message.kind === 'read') {
          const left = (deadline as number) - performance.now();
          clearTimeout(timer);
          port.postMessage(await readLine());
          setDeadline(performance.now() + left);
          timer?.unref();
        }
        Atomics.add(handled, 0, 1);
        Atomics.notify(handled, 0);
      } catch (error) {
        reject(error);
      }
    };
    port.on('message', take);
    thread.on('exit', () => stop('bad-program', 'Python ended before the picture was made.'));
    thread.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') stop('too-large', GREEDY);
      else stop('bad-program', `Python ${deadline ? 'crashed' : 'could not start'}: ${error.message}`);
    });
  });
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    port.close();
    await thread.terminate();
  }
}

function accepted(result: PythonResult): PythonResult {
  const { drawing, fault } = result;
  if (drawing) trusted(drawing);
  if (!fault?.message.startsWith('MemoryError')) return result;
  return { ...result, fault: { ...fault, code: 'too-large', message: `MemoryError: ${GREEDY}` } };
}
