import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isatty } from 'node:tty';
import { MOST_SEGMENTS } from '../../drawing/scene.ts';
import type { PythonHost, PythonJob, PythonResult } from '../../python/job.ts';
import { runApart } from '../../python/node/run-apart.ts';
import { decodeText } from '../../text/decode.ts';
import { readInput } from '../read-input.ts';
import { hasInputEnded, inputLine } from './standard-input.ts';

export interface PythonFile extends Pick<PythonJob, 'name' | 'source'> {
  folder: string;
}

export type Settings = Pick<PythonJob, 'seed' | 'seconds'>;

export async function readPython(file: string): Promise<PythonFile> {
  const source = decodeText(await readInput(file));
  const path = realpathSync(file);
  return { name: basename(path), folder: dirname(path), source };
}

/** Runs a file in its own folder. Without `onAsk`, which hears that a person is to answer, a terminal is not read. */
export async function runFile(
  { folder, ...file }: PythonFile,
  settings: Settings,
  print: PythonHost['print'],
  onAsk?: () => void,
): Promise<PythonResult> {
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
  const result = await runApart({ ...file, ...settings, mostSegments: MOST_SEGMENTS }, { folder, print, readLine });
  if (patience > 0 || (result.fault?.code !== 'no-input' && result.fault?.code !== 'timed-out')) return result;
  const message = `Stopped, as input() had waited for ${settings.seconds} s. Standard input is open, but no line came.`;
  return { ...result, fault: { ...result.fault, code: 'timed-out', message } };
}
