import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TurtleboardError } from '../../error.ts';
import type { Job, Outcome, Question } from '../job.ts';
import { MOST_FILE_MEGABYTES, MOST_MEGABYTES } from '../limits.ts';
import { PYODIDE_FILES, pyodideScript } from '../python/pyodide-files.ts';
import { Child, runnerFile, type Supervision } from './child-process.ts';
import { needPyodide } from './find-pyodide.ts';
import { answerAbout } from './folder.ts';
import { cachedSnapshot } from './snapshot.ts';

/** A file in a folder whose path has no link in it, or else a program's text, which has no files beside it. */
export type PythonProgram =
  { name: string; folder: string; code?: undefined } | { name: string; code: string; folder?: undefined };

export interface PythonSettings extends Pick<Supervision, 'print' | 'signal'> {
  seed: string;
  seconds: number;
  /** The clock stands still until it answers. */
  readLine(): Promise<string | undefined>;
  /** Asks for what the program changed in its copy of its folder. */
  tellsChanges?: boolean;
  /** Hears of each file or folder that is about to be read. */
  onRead?(path: string): void;
}

/** Handing over a drawing can take half as long as making it did. A loop inside C, which Python cannot stop, ends after this. */
const graceAfter = (seconds: number) => 3 + (Math.min(seconds, 30) * 2) / 3;

let starter: Promise<() => Child> | undefined;

/** Runs a program in a confined process, which is gone when it answers. */
export async function runPythonProgram(
  { name, folder, code = '' }: PythonProgram,
  settings: PythonSettings,
): Promise<Outcome> {
  const { seed, seconds, readLine, tellsChanges, onRead } = settings;
  starter ??= prepare().catch((error) => {
    starter = undefined;
    throw error;
  });
  const child = (await starter)();
  const access = folder === undefined ? undefined : tellsChanges ? 'save' : 'read';
  child.send({ task: 'picture', files: [{ number: 0, name, code }], seed, seconds, folder: access } satisfies Job);
  function answer(question: Question): unknown {
    if (question.kind === 'input') return readLine();
    if (folder === undefined) return undefined;
    if (question.kind === 'read') onRead?.(join(folder, String(question.path)));
    return answerAbout(folder, question);
  }
  try {
    const limits = { seconds, grace: graceAfter(seconds), megabytes: 2 * MOST_MEGABYTES + MOST_FILE_MEGABYTES };
    const outcome = await child.outcome({ ...settings, ...limits, answer });
    if (outcome.error) outcome.error.file ??= name;
    return outcome;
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
