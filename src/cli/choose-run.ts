import type { Command } from 'commander';
import { quote, TurtleboardError } from '../error.ts';
import { MOST_SECONDS } from '../python/node/limits.ts';
import { isChild } from './child/report.ts';

export interface RunFlags {
  watch?: boolean;
  timeout?: string;
  output?: string;
}

/** Where there must be a limit, as under --watch. */
export const DEFAULT_SECONDS = 10;

export const TIMEOUT_HELP = 'stop a file that runs for longer than this';

export function addRunOptions(command: Command, defaults = `${DEFAULT_SECONDS} with --watch`): Command {
  return command
    .option('--watch', 'draw again whenever a file is saved; needs -o')
    .option('--timeout <seconds>', `${TIMEOUT_HELP}; unless given, ${defaults}`);
}

export function chooseSeconds(text = String(DEFAULT_SECONDS)): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const message = `--timeout must be a number of seconds, above 0 and up to ${MOST_SECONDS}, but got ${quote(text)}.`;
  throw new TurtleboardError('bad-argument', message);
}

/** Whether this process is to watch. Each drawing is then made by a child, which is given the same flags. */
export function shouldWatch({ watch, output }: RunFlags): boolean {
  if (watch && output === undefined) {
    throw new TurtleboardError('bad-argument', '--watch is for a saved picture. Add -o FILE, as in -o picture.png.');
  }
  return watch === true && !isChild;
}

/** Whether this process is to keep the time, and leave the work to a child. */
export function shouldTime({ timeout }: RunFlags): boolean {
  return timeout !== undefined && !isChild;
}
