// A thread beside a user's code. It is still awake when that code loops, so it can say where.
import { writeSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { MOST_MEGABYTES } from '../../python/node/limits.ts';
import { harmless } from '../../text/printing.ts';
import { isChild, report, TIME_LIMIT } from './report.ts';

/** In milliseconds. */
const PATROL = 50;
/** In seconds: how long a file with no time limit runs before the user is told of it. */
const PATIENCE = 10;
const STANDARD_ERROR = 2;

/** Watches the user's `file` until the function that it gives is called. Only a child process is ever stopped. */
export function startWatchdog(file: string): () => Promise<unknown> {
  const thread = new Worker(fileURLToPath(import.meta.url), { workerData: { guarded: file } });
  thread.unref();
  // A warning that cannot be printed must not fail the user's file.
  if (!isChild) thread.on('error', () => {});
  return () => thread.terminate();
}

function patrol(file: string): void {
  const seconds = isChild ? Number(process.env[TIME_LIMIT]) : PATIENCE;
  const deadline = performance.now() + seconds * 1000;
  const timer = setInterval(() => {
    const isGreedy = isChild && process.memoryUsage.rss() > MOST_MEGABYTES * 2 ** 20;
    if (!isGreedy && performance.now() < deadline) return;
    clearInterval(timer);
    if (isGreedy) void stop(file, `it took more than ${MOST_MEGABYTES} MB of memory`);
    else if (isChild) void stop(file, `it was still running after ${seconds} s`);
    else void warn(file);
  }, PATROL);
}

async function stop(file: string, why: string): Promise<void> {
  try {
    report({
      kind: 'stopped',
      message: `${await placeIn(file)}: Stopped, as ${why}. Look for a loop that never ends.`,
    });
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

async function warn(file: string): Promise<void> {
  const advice = 'To stop it, press Ctrl+C, and then look for a loop that never ends.';
  const warning = `warning: ${await placeIn(file)}: This file is still running after ${PATIENCE} s. ${advice}\n`;
  // A thread's own process.stderr would wait for the main thread.
  writeSync(STANDARD_ERROR, harmless(warning));
}

async function placeIn(file: string): Promise<string> {
  const { runningLine } = await import('./running-line.ts');
  return (await runningLine()) ?? file;
}

if (!isMainThread && workerData?.guarded) patrol(workerData.guarded);
