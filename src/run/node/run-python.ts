import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TurtleboardError } from '../../error.ts';
import type { Job, Outcome, Question } from '../job.ts';
import { MOST_FILE_MEGABYTES, MOST_MEGABYTES } from '../limits.ts';
import { PYODIDE_FILES, pyodideScript } from '../python/pyodide-files.ts';
import { Child, runnerFile, type Supervision } from './child-process.ts';
import { answerAbout, type Program } from './folder.ts';
import { cachedSnapshot, needPyodide } from './pyodide.ts';

/** A file, or else a program's text, which has no files beside it. */
export type PythonProgram = (Program & { code?: undefined }) | { name: string; code: string; files?: undefined };

/** What `input()` reads. The program's clock stands still while it waits. */
export interface Input {
  /** Counted from 0. Nothing if the input ends first. */
  line(index: number): Promise<string | undefined>;
  /** A pipe may stay silent for ever, so it is waited for only as long as the program may run. */
  mayStall?: boolean;
}

export const NO_INPUT: Input = { line: async () => undefined };

export interface PythonSettings
  extends Pick<Supervision, 'print' | 'signal'>,
    Pick<Job, 'moves' | 'bodies' | 'answers'> {
  seed: string;
  seconds: number;
  input: Input;
  /** Another run is likely to follow, so its Python is started while this one works. */
  hasNext?: boolean;
  /** Asks for what the program changed in its copy of its folder. */
  reportsChanges?: boolean;
  /** Hears of each file that is about to be read, by its path in the program's folder. */
  onRead?(path: string): void;
}

/** Handing over a drawing can take half as long as making it did. A loop inside C, which Python cannot stop, ends after this. */
const graceAfter = (seconds: number) => 3 + (Math.min(seconds, 30) * 2) / 3;

let startPython: Promise<() => Child> | undefined;
let spare: Child | undefined;

/** Runs a program in a confined process, which is gone when it answers. */
export async function runPythonProgram(
  { name, files, code = '' }: PythonProgram,
  settings: PythonSettings,
): Promise<Outcome> {
  const { seed, seconds, moves, bodies, answers, input, reportsChanges, onRead } = settings;
  // A solution is run again for each game.
  const { hasNext = moves !== undefined } = settings;
  startPython ??= prepare().catch((error) => {
    startPython = undefined;
    throw error;
  });
  const start = await startPython;
  const child = spare?.isAlive ? spare.keepHostAlive(true) : start();
  spare = hasNext ? start().keepHostAlive(false) : undefined;
  const access = files && (reportsChanges ? 'save' : 'read');
  child.send({
    task: 'picture',
    files: [{ number: 0, name, code }],
    seed,
    seconds,
    moves,
    bodies,
    answers,
    folder: access,
  } satisfies Job);
  let [asked, millisecondsLeft] = [0, seconds * 1000];
  async function readLine(): Promise<string | undefined> {
    if (!input.mayStall) return input.line(asked++);
    if (millisecondsLeft <= 0) return undefined;
    const began = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<null>((resolve) => {
      timer = setTimeout(resolve, millisecondsLeft, null);
    });
    const line = await Promise.race([input.line(asked++), timeout]).finally(() => clearTimeout(timer));
    millisecondsLeft = line === null ? 0 : Math.max(1, millisecondsLeft - (performance.now() - began));
    return line ?? undefined;
  }
  function answer(question: Question): unknown {
    if (question.kind === 'input') return readLine();
    if (question.kind === 'read') onRead?.(String(question.path));
    return files && answerAbout(files, question);
  }
  try {
    const limits = { seconds, grace: graceAfter(seconds), megabytes: 2 * MOST_MEGABYTES + MOST_FILE_MEGABYTES };
    const outcome = await child.outcome({ ...settings, ...limits, answer });
    const { error } = outcome;
    if (error) error.file ??= name;
    if (millisecondsLeft > 0 || (error?.code !== 'no-input' && error?.code !== 'timed-out')) return outcome;
    const message = `Stopped, as input() had waited for ${seconds} s. Standard input is open, but no line came.`;
    return { ...outcome, error: { ...error, code: 'timed-out', message } };
  } finally {
    await child.kill();
  }
}

/** Gives what starts a prepared Python. The snapshot is made in a process that is never given a user's code. */
async function prepare(): Promise<() => Child> {
  const folder = needPyodide();
  const [loader, runtime, ...data] = PYODIDE_FILES.map((name) => readFileSync(join(folder, name)));
  const parts = [Buffer.from(pyodideScript(loader.toString(), runtime.toString())), ...data];
  const script = readFileSync(runnerFile('python'));
  function start(snapshot?: Buffer): Child {
    const child = Child.confined(script);
    for (const part of [...parts, snapshot]) child.send(part);
    return child;
  }
  async function make(): Promise<Buffer> {
    const child = start();
    child.send(undefined);
    const made = await child.answer({ answer: () => undefined }).finally(() => child.kill());
    if (typeof made === 'string' && !made.startsWith('{')) return Buffer.from(made, 'base64');
    throw new TurtleboardError('bad-program', (typeof made === 'string' ? JSON.parse(made) : made).error.message);
  }
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const snapshot = await cachedSnapshot(version, script, make);
  return () => start(snapshot);
}
