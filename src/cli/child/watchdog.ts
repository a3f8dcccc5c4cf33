// A thread beside a user's code. It is still awake when that code loops, so it can say where, and end the process.
import { Session } from 'node:inspector';
import { fileURLToPath } from 'node:url';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { MOST_MEGABYTES } from '../../python/node/limits.ts';
import { shortName } from '../user-file/source.ts';
import { report, TIME_LIMIT } from './report.ts';

/** In milliseconds. */
const [PATROL, WAIT_FOR_LINE] = [50, 1000];

/** Keeps the user's `file` within its limits, until the function that it gives is called. */
export function startWatchdog(file: string): () => void {
  const thread = new Worker(fileURLToPath(import.meta.url), { workerData: { guarded: file } });
  thread.unref();
  const { exit } = process;
  process.exit = () => {
    throw new Error('process.exit() ends the program before its picture is made. Take it out.');
  };
  return () => {
    process.exit = exit;
    void thread.terminate();
  };
}

function patrol(file: string): void {
  const seconds = Number(process.env[TIME_LIMIT]);
  const deadline = performance.now() + seconds * 1000;
  const timer = setInterval(async () => {
    const isGreedy = process.memoryUsage.rss() > MOST_MEGABYTES * 2 ** 20;
    if (!isGreedy && performance.now() < deadline) return;
    clearInterval(timer);
    const limit = isGreedy
      ? `it took more than ${MOST_MEGABYTES} MB of memory`
      : `it was still running after ${seconds} s`;
    try {
      const place = (await runningLine()) ?? file;
      report({ kind: 'stopped', message: `${place}: Stopped, as ${limit}. Look for a loop that never ends.` });
    } finally {
      process.kill(process.pid, 'SIGKILL');
    }
  }, PATROL);
}

function runningLine(): Promise<string | undefined> {
  return new Promise((resolve) => {
    setTimeout(resolve, WAIT_FOR_LINE);
    const session = new Session();
    const urls = new Map<string, string>();
    session.connectToMainThread();
    session.on('Debugger.scriptParsed', ({ params }) => {
      if (/^file:.*\?run=\d+$/.test(params.url)) urls.set(params.scriptId, params.url);
    });
    session.on('Debugger.paused', ({ params }) => {
      const at = params.callFrames.find(({ location }) => urls.has(location.scriptId))?.location;
      resolve(at && `${shortName(fileURLToPath(urls.get(at.scriptId) as string))}:${at.lineNumber + 1}`);
    });
    session.post('Debugger.enable');
    session.post('Debugger.pause');
  });
}

if (!isMainThread && workerData?.guarded) patrol(workerData.guarded);
