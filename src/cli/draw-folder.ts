// What `draw` does with a folder of Python programs. A single program does not wait for all this to load.

import { findSubmissions } from '../marking/find.ts';
import { runProgram } from '../marking/run.ts';
import { counted } from '../text/plural.ts';
import { preparedInput } from './read-input.ts';
import { reportOn, warnOfStrays } from './report.ts';
import { note, print } from './terminal.ts';

/** Runs every program in a folder, and tells of each. It saves a report in each of `outputs`. */
export async function drawFolder(
  folder: string,
  {
    seed,
    seconds,
    outputs,
    json,
    with: shared,
  }: { seed: string; seconds: number; outputs: string[]; json?: boolean; with?: string[] },
): Promise<void> {
  const tell = json ? note : print;
  const { submissions, parts, strays } = findSubmissions([folder], { kind: 'program', with: shared, except: outputs });
  const count = submissions.length;
  tell(`Running ${counted(count, 'program')} with --seed ${seed}, for up to ${seconds} s each.`);
  if (parts.length > 0) tell(`Left out, as others import them: ${parts.join(', ')}`);
  const input = preparedInput();
  await reportOn(submissions, (submission) => runProgram(submission, { seed, seconds, input }), {
    kind: 'program',
    title: 'Python programs',
    description: `Each ran with the seed ${seed}.`,
    outputs,
    json,
    seed,
  });
  warnOfStrays(strays);
  if (outputs.length === 0) tell('To see their pictures, add -o marking.html');
}
