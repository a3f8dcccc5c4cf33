// Runs each submission, and makes a row of whatever happens. No submission stops the rest.

import { type Scene, warningsOf } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { faultInWords } from '../run/answer/fault-in-words.ts';
import { isPython } from '../run/files/names.ts';
import { drawingOf, type Fault, failure, type Job, type Outcome } from '../run/job.ts';
import { type Input, NO_INPUT, runPythonProgram } from '../run/node/run-python.ts';
import { runScriptFile } from '../run/node/run-script.ts';
import { programAt } from '../run/node/user-files.ts';
import { splitLines, stripControlCodes, truncate } from '../text/printing.ts';
import type { Submission } from './find.ts';
import type { Problem, Row } from './row.ts';

const [LAST_LINES, LAST_CHARACTERS] = [12, 20_000];

interface RunSettings extends Pick<Job, 'moves' | 'bodies'> {
  seconds: number;
  seed?: string;
  input?: Input;
  /** Lets a script run as Node would run it. Python is always confined. */
  isTrusted?: boolean;
}

/** Whatever is the submission's own fault is in the outcome. `printed` has the last lines. */
export async function runSubmission(
  { file, cause, program }: Submission,
  { seed, input = NO_INPUT, isTrusted, ...settings }: RunSettings,
  task: Job['task'] = 'picture',
): Promise<{ outcome: Outcome; printed: string[] }> {
  if (cause) return { outcome: failure('not-run', cause), printed: [] };
  let text = '';
  const print = (more: string) => {
    text += more;
    if (text.length > 2 * LAST_CHARACTERS) text = text.slice(-LAST_CHARACTERS);
  };
  try {
    program ??= programAt(file);
    const outcome = isPython(file)
      ? await runPythonProgram(program, { ...settings, seed: seed ?? '0', input, print })
      : await runScriptFile(program, { ...settings, seed, task, isConfined: !isTrusted, print });
    const lines = splitLines(stripControlCodes(text).trimEnd()).slice(-LAST_LINES);
    return { outcome, printed: lines.map((line) => truncate(line)) };
  } catch (error) {
    if (!(error instanceof TurtleboardError && error.code === 'cannot-read')) throw error;
    return { outcome: failure('not-run', error.message), printed: [] };
  }
}

export const problemOf = (fault: Fault): Problem => ({
  severity: 'error',
  code: fault.code,
  message: fault.code === 'not-run' ? fault.message : faultInWords(fault),
});

export function problemsOf(fault?: Fault, drawing?: Scene): Problem[] {
  const problems = fault ? [problemOf(fault)] : [];
  for (const { message } of drawing ? warningsOf(drawing) : []) problems.push({ severity: 'warning', message });
  return problems;
}

export async function runTheme(submission: Submission, settings: RunSettings): Promise<Row> {
  const { file, student } = submission;
  const row = { kind: 'theme', file, student } as const;
  const { outcome } = await runSubmission(submission, settings, 'check');
  if (outcome.kind === 'theme' && outcome.problems) return { ...row, problems: outcome.problems, theme: outcome };
  const found = problemOf(outcome.error ?? { code: 'bad-program', message: 'The code sent back no theme.', file });
  const code = found.code === 'not-run' ? 'not-run' : found.code === 'bad-export' ? 'incomplete' : 'throws';
  return { ...row, problems: [{ ...found, token: null, code }] };
}

export async function runProgram(submission: Submission, settings: RunSettings): Promise<Row> {
  const { file, student } = submission;
  const { outcome, printed } = await runSubmission(submission, settings);
  const drawing = drawingOf(outcome);
  return { kind: 'program', file, student, problems: problemsOf(outcome.error, drawing), drawing, printed };
}
