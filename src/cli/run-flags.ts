// How a command runs a user's code: its limit of time, and whether it does so again at each save.
import { constants } from 'node:os';
import type { Command } from 'commander';
import { quote, TurtleboardError } from '../error.ts';
import { SECONDS } from '../run/limits.ts';

export interface RunFlags {
  watch?: boolean;
  timeout?: string;
  output?: string;
}

/** What one run of a command gives to each file that it runs. */
export interface RunSettings {
  seconds?: number;
  /** Set under --watch, as is `onNeed`, which hears of each file that the picture depends on. */
  signal?: AbortSignal;
  onNeed?(path: string): void;
}

export function timeoutOption(defaults = 'there is no limit'): [string, string] {
  return ['--timeout <seconds>', `stop code that runs for longer than this; unless given, ${defaults}`];
}

export function addRunOptions(command: Command, defaults = `${SECONDS.script} with --watch`): Command {
  return command.option('--watch', 'draw again whenever a file is saved; needs -o').option(...timeoutOption(defaults));
}

export function chooseSeconds({ timeout }: RunFlags): number | undefined {
  const seconds = Number(timeout);
  if (timeout === undefined) return undefined;
  if (seconds > 0 && seconds <= SECONDS.most) return seconds;
  const message = `--timeout must be a number of seconds, above 0 and up to ${SECONDS.most}, but got ${quote(timeout)}.`;
  throw new TurtleboardError('bad-argument', message);
}

export function shouldWatch({ watch = false, output }: RunFlags): boolean {
  if (watch && output === undefined) {
    throw new TurtleboardError('bad-argument', '--watch is for a saved picture. Add -o FILE, as in -o picture.png.');
  }
  return watch;
}

/** A signal's default would end this process and leave its children running. Exiting ends them too. */
export async function endingChildren<Result>(work: Promise<Result>): Promise<Result> {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const exit = (name: NodeJS.Signals) => process.exit(128 + constants.signals[name]);
  for (const name of signals) process.on(name, exit);
  try {
    return await work;
  } finally {
    for (const name of signals) process.off(name, exit);
  }
}
