// The host that `runSnippetSync` waits for.
import { workerData } from 'node:worker_threads';
import { OutputLimiter } from '../../text/printing.ts';
import { failure, type Log } from '../job.ts';
import type { Request, ThreadData } from './blocking.ts';
import { runSnippet } from './run-script.ts';

const { port, answered } = workerData as ThreadData;

port.on('message', async ({ snippet, ...options }: Request) => {
  const limiter = new OutputLimiter();
  const logs: Log[] = [];
  function print(printed: string, stream: Log['stream']): void {
    const text = limiter.pass(printed);
    if (text) logs.push({ text, stream });
  }
  const outcome = await runSnippet(snippet, { task: 'picture', ...options, print }).catch((error) =>
    failure('bad-program', String(error)),
  );
  port.postMessage({ outcome, logs: [...logs, { text: limiter.release(), stream: logs.at(-1)?.stream }] });
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});
