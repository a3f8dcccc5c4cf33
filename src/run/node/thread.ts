// The host that `runSnippetSync` waits for.

import { dirname } from 'node:path';
import { workerData } from 'node:worker_threads';
import { TurtleboardError } from '../../error.ts';
import { OutputLimiter } from '../../text/printing.ts';
import { isPython } from '../files/names.ts';
import { declaringUTF8 } from '../files/python-source.ts';
import { failure, type Log, type Outcome, USUAL_SEED } from '../job.ts';
import type { Request, ThreadData } from './blocking.ts';
import type { Supervision } from './child-process.ts';
import { confine, type Entry, isFolder, lazyFolder, onDisk, type Program } from './folder.ts';
import { NO_INPUT, runPythonProgram } from './run-python.ts';
import { runSnippet, type Snippet } from './run-script.ts';
import { programAt } from './user-files.ts';

const { port, answered } = workerData as ThreadData;

port.on('message', async (request: Request) => {
  const limiter = new OutputLimiter();
  const logs: Log[] = [];
  function print(printed: string, stream: Log['stream']): void {
    const text = limiter.pass(printed);
    if (text) logs.push({ text, stream });
  }
  const outcome = await run(request, print).catch((error) =>
    error instanceof TurtleboardError ? failure(error.code, error.message) : failure('bad-program', String(error)),
  );
  port.postMessage({ outcome, logs: [...logs, { text: limiter.release(), stream: logs.at(-1)?.stream }] });
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});

async function run({ snippet, ...options }: Request, print: Supervision['print']): Promise<Outcome> {
  const isFile = typeof snippet === 'string';
  if (!isPython(isFile ? snippet : snippet.name)) return runSnippet(snippet, { task: 'picture', ...options, print });
  const { seed = USUAL_SEED, seconds, bodies, isForPage } = options;
  const settings = {
    seed,
    seconds,
    bodies,
    print,
    input: NO_INPUT,
    answers: isForPage ? [] : undefined,
    hasNext: true,
  };
  return runPythonProgram(isFile ? programAt(snippet) : programOf(snippet, options), settings);
}

/** The snippets lie among the files beside their page. Of two with one name, the first is taken. */
function programOf(main: Snippet, { snippets, isForPage }: Omit<Request, 'snippet'>): Program {
  const folder = dirname(main.path);
  const beside = isForPage ? undefined : onDisk(folder);
  const entries = [main, ...snippets].reverse().map(({ name, code }): [string, Entry] => {
    const bytes = Buffer.from(declaringUTF8(code));
    return [name, { size: () => bytes.length, read: () => bytes }];
  });
  const files = lazyFolder(undefined, () => [...(isFolder(beside) ? confine(beside).list() : []), ...entries]);
  return { name: main.name, folder, files };
}
