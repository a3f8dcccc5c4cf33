// markdown-it cannot wait, so a thread is the host, and this one sleeps until that answers.
import type { MessagePort, Worker } from 'node:worker_threads';
import { TurtleboardError } from '../../error.ts';
import { failure, type Job, type Log, type Outcome } from '../job.ts';
import { LONGEST_START } from '../limits.ts';
import type { Snippet } from './run-script.ts';

export interface Request extends Pick<Job, 'speed' | 'cwd' | 'seed' | 'bodies' | 'mayBeBlank'> {
  /** Or else a file's path. */
  snippet: Snippet | string;
  snippets: Snippet[];
  /** Python is run as a page would run it: with no file but the snippets, and only as far as its first question. */
  isForPage?: boolean;
  seconds: number;
}

/** What the thread is started with. The one number of `answered` is 1 once a reply is on the port. */
export interface ThreadData {
  port: MessagePort;
  answered: Int32Array;
}

interface NodeModules {
  module: typeof import('node:module');
  path: typeof import('node:path');
  worker_threads: typeof import('node:worker_threads');
}

let thread: (ThreadData & { worker: Worker }) | undefined;

/** Node's own modules are asked for by name, so that a page's bundler does not look for them. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] {
  const get = globalThis.process?.getBuiltinModule;
  if (!get) throw new TurtleboardError('bad-program', 'A fence of code runs only in Node. In a page, name a drawing.');
  return get(name) as NodeModules[Name];
}

/** Runs a user's own code, and gives its outcome and what it printed. */
export function runSnippetSync(request: Omit<Request, 'cwd'>): { outcome: Outcome; logs: Log[] } {
  thread ??= startThread();
  const { worker, port, answered } = thread;
  Atomics.store(answered, 0, 0);
  port.postMessage({ ...request, cwd: process.cwd() });
  Atomics.wait(answered, 0, 0, 1000 * (10 * request.seconds + LONGEST_START));
  const reply = nodeModule('worker_threads').receiveMessageOnPort(port);
  if (reply) return reply.message;
  void worker.terminate();
  thread = undefined;
  return { outcome: failure('bad-program', 'The process that runs code did not answer.'), logs: [] };
}

function startThread(): ThreadData & { worker: Worker } {
  const { MessageChannel, Worker } = nodeModule('worker_threads');
  const manifest = nodeModule('module')
    .createRequire(import.meta.url)
    .resolve('turtleboard/package.json');
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  // Some of the flags that Node was started with, such as --input-type, are an error in a thread.
  const options = { workerData: { port: port2, answered }, transferList: [port2], execArgv: [] };
  const worker = new Worker(nodeModule('path').join(manifest, '../dist/run/thread.js'), options);
  worker.unref();
  return { worker, port, answered };
}
