import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isatty } from 'node:tty';
import type { Outcome } from '../../run/job.ts';
import { type PythonSettings, runPythonProgram } from '../../run/node/run-python.ts';
import { readCode } from '../../run/node/script-files.ts';
import { endingChildren } from '../run-flags.ts';
import { hasInputEnded, inputLine } from './standard-input.ts';

export interface PythonFile {
  name: string;
  folder: string;
}

/** Refuses a file that cannot be read. */
export function findPython(file: string): PythonFile {
  readCode(file);
  const path = realpathSync(file);
  return { name: basename(path), folder: dirname(path) };
}

/** Runs a file on a copy of its folder. Without `onAsk`, which hears that a person is to answer, a terminal is not read. */
export async function runFile(
  file: PythonFile,
  settings: Omit<PythonSettings, 'readLine'>,
  onAsk?: () => void,
): Promise<Outcome> {
  let asked = 0;
  // A person may take their time. A pipe is waited for only as long as the program may run.
  let patience = settings.seconds * 1000;
  const readLine = async () => {
    if (isatty(0)) {
      if (!hasInputEnded) onAsk?.();
      return onAsk && inputLine(asked++);
    }
    if (patience <= 0) return undefined;
    const start = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<null>((resolve) => {
      timer = setTimeout(resolve, patience, null);
    });
    const line = await Promise.race([inputLine(asked++), silence]).finally(() => clearTimeout(timer));
    patience = line === null ? 0 : Math.max(1, patience - (performance.now() - start));
    return line ?? undefined;
  };
  const outcome = await endingChildren(runPythonProgram(file, { ...settings, readLine }));
  const { error } = outcome;
  if (patience > 0 || (error?.code !== 'no-input' && error?.code !== 'timed-out')) return outcome;
  const message = `Stopped, as input() had waited for ${settings.seconds} s. Standard input is open, but no line came.`;
  return { ...outcome, error: { ...error, code: 'timed-out', message } };
}
