import { readFileSync } from 'node:fs';
import type { Job, Outcome, Question } from '../job.ts';
import { MOST_MEGABYTES } from '../limits.ts';
import { Child, runnerFile, type Supervision } from './child-process.ts';
import { type FileOptions, ScriptFiles, type Snippet } from './script-files.ts';

export interface ScriptOptions extends Pick<Job, 'task' | 'speed'>, FileOptions, Omit<Supervision, 'answer'> {
  /** Whether code that is not confined reads this process's standard input. */
  readsInput?: boolean;
}

/** Runs a file of JavaScript in a process of its own. It throws if the file cannot be read. */
export async function runScriptFile(file: string, options: ScriptOptions): Promise<Outcome> {
  const files = new ScriptFiles(file, options);
  const { isConfined, readsInput } = options;
  const child = isConfined
    ? Child.confined(readFileSync(runnerFile('confined')))
    : Child.own(readsInput ? 'inherit' : 'ignore');
  try {
    return await runOn(child, files, options);
  } finally {
    await (isConfined ? child.kill() : child.close());
  }
}

let shared: Child | undefined;

/** Runs a user's own code in a process that stays for the next, since a page may have hundreds of fences. */
export function runSnippet(snippet: Snippet, options: ScriptOptions & Pick<Job, 'cwd'>): Promise<Outcome> {
  if (!shared?.isAlive) shared = Child.own();
  return runOn(shared, new ScriptFiles(snippet, options), options);
}

async function runOn(child: Child, files: ScriptFiles, options: ScriptOptions & Pick<Job, 'cwd'>): Promise<Outcome> {
  const { task, speed, cwd, seconds } = options;
  child.send({ task, speed, cwd, files: [files.main] } satisfies Job);
  const answer = (question: Question) =>
    question.kind === 'import' ? files.find(String(question.path), question.from) : undefined;
  const outcome = await child.outcome({ ...options, answer, megabytes: seconds && MOST_MEGABYTES });
  if (outcome.error) outcome.error.file ??= files.main.name;
  return outcome;
}
