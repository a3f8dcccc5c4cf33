import { availableParallelism } from 'node:os';
import { problem } from '../../board/check/check-theme.ts';
import { runChild } from '../child/run-child.ts';
import type { Submission } from './check-file.ts';

const MOST_AT_ONCE = 4;
/** The seconds after its limit at which a child is ended from outside, if its own watchdog has not done it. */
const GRACE = 20;

/** Checks each file in a process of its own, a few at once. The promises are in the order of the files. */
export function checkApart(files: string[], seconds: number, flags: string[]): Promise<Submission>[] {
  let free = Math.min(MOST_AT_ONCE, availableParallelism());
  const waiting: (() => void)[] = [];
  return files.map(async (file) => {
    if (free-- <= 0) await new Promise<void>((start) => waiting.push(start));
    try {
      return await checkOne(file, seconds, flags);
    } finally {
      free++;
      waiting.shift()?.();
    }
  });
}

async function checkOne(file: string, seconds: number, flags: string[]): Promise<Submission> {
  let result: Submission | undefined;
  let message = `${file}: The program crashed or was stopped before it could be checked. Run it with turtleboard draw.`;
  await runChild(['check-theme', ...flags, '--', file], {
    seconds,
    signal: AbortSignal.timeout(Math.ceil((seconds + GRACE) * 1000)),
    onReport(report) {
      if (report.kind === 'result') result = report.value as Submission;
      if (report.kind === 'stopped') message = report.message;
    },
  });
  return result ?? { file, tokens: [], problems: [problem(null, 'throws', message)] };
}
