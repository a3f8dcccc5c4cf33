import { problem } from '../../board/check/check-theme.ts';
import { runChild } from '../child/run-child.ts';
import type { Submission } from './check-file.ts';

/** The seconds after its limit at which a child is ended from outside, if its own watchdog has not done it. */
const GRACE = 20;

/** Checks a file in a process of its own. */
export async function checkApart(file: string, seconds: number, flags: string[]): Promise<Submission> {
  let result: Submission | undefined;
  const crashed = `${file}: The program crashed or was stopped before it could be checked. Run it with turtleboard draw.`;
  const { stopped = crashed } = await runChild(['check-theme', ...flags, '--', file], {
    seconds,
    signal: AbortSignal.timeout(Math.ceil((seconds + GRACE) * 1000)),
    onReport(report) {
      if (report.kind === 'result') result = report.value as Submission;
    },
  });
  return result ?? { file, tokens: [], problems: [problem(null, 'throws', stopped)] };
}
