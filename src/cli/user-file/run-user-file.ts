import { realpathSync, statSync } from 'node:fs';
import modules, { syncBuiltinESMExports } from 'node:module';
import { pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { TurtleboardError } from '../../error.ts';
import { fileError, isScript, wrongKind } from '../file-error.ts';
import { reportFault } from './report-fault.ts';
import { markOfRun, type Source } from './source.ts';

type Hooks = typeof import('./hooks.ts');

interface NewerModules {
  registerHooks(hooks: Pick<Hooks, 'resolve' | 'load'>): void;
}

/** Enough to get past the library's own calls to the user's. */
const STACK_DEPTH = 100;

let sourcesRead: Promise<MessagePort> | undefined;
let runs = 0;

/**
 * Loads a user's file afresh and gives its default export to `use`, where more of their code may run. A fault in either
 * is told with their file and line. `onRead` hears of each file that was read, also after a fault. Run one at a time.
 */
export async function runUserFile<Result>(
  file: string,
  use: (exported: unknown) => Result,
  onRead?: (source: Source) => void,
): Promise<Result> {
  const mark = markOfRun(++runs);
  const url = pathToFileURL(checkFile(file)).href + mark;
  sourcesRead ??= import('./hooks.ts').then(installHooks);
  const port = await sourcesRead;
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_DEPTH);
  forbidExit();
  // Imported late, so that it is a small file of its own for its thread to load.
  const stopWatchdog = (await import('../child/watchdog.ts')).startWatchdog(file);
  const work = async () => use((await import(/* @vite-ignore */ url)).default);
  const [outcome] = await Promise.allSettled([withStrayFaults(work)]);
  await stopWatchdog();
  const sources = drain(port).filter((source) => source.url.endsWith(mark));
  for (const source of sources) onRead?.(source);
  if (outcome.status === 'rejected') throw await reportFault(outcome.reason, sources);
  return outcome.value;
}

function checkFile(file: string): string {
  try {
    if (statSync(file).isDirectory()) throw new Error('it is a folder, not a file');
  } catch (error) {
    throw fileError('read', file, error);
  }
  if (!isScript(file)) throw wrongKind(file, 'a program or a theme');
  return realpathSync(file);
}

function installHooks(hooks: Hooks): MessagePort {
  const { port1, port2 } = new MessageChannel();
  // Node 26 warns against register(). Node 20 has nothing else, and in between registerHooks() was still unsettled.
  if (Number.parseInt(process.versions.node, 10) < 26) {
    modules.register(hooks.address, { data: port2, transferList: [port2] });
  } else {
    hooks.initialize(port2);
    (modules as unknown as NewerModules).registerHooks({ resolve: hooks.resolve, load: hooks.load });
  }
  return port1;
}

/** For good, since a timer of the user's may go off while the picture is being saved. */
function forbidExit(): void {
  process.exit = () => {
    throw new TurtleboardError(
      'bad-program',
      'process.exit() ends the program before its picture is made. Take it out.',
    );
  };
  // For import { exit } from 'node:process'.
  syncBuiltinESMExports();
}

function drain(port: MessagePort): Source[] {
  const sources = [];
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) sources.push(next.message);
  return sources;
}

/** `work`, which also fails if a timer or a forgotten promise throws meanwhile, or if it can never finish. */
async function withStrayFaults<Result>(work: () => Promise<Result>): Promise<Result> {
  let fail: (thrown: unknown) => void = () => {};
  const stray = new Promise<never>((_, reject) => {
    fail = reject;
  });
  const stuck = () => fail(new Error('The file awaits something that never comes.'));
  process.setUncaughtExceptionCaptureCallback(fail);
  process.on('unhandledRejection', fail).on('beforeExit', stuck);
  try {
    // Node reports a forgotten promise only once the present turn is over.
    return await Promise.race([work().finally(() => new Promise(setImmediate)), stray]);
  } finally {
    process.setUncaughtExceptionCaptureCallback(null);
    process.off('unhandledRejection', fail).off('beforeExit', stuck);
  }
}
