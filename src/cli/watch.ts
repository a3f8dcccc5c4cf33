import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { TurtleboardError } from '../error.ts';
import { fileError } from '../file-error.ts';
import { SECONDS } from '../run/limits.ts';
import { badArgument } from '../turtle/arguments.ts';
import { timeoutOption } from './flags.ts';
import type { RunSettings } from './own-code.ts';
import { note } from './terminal.ts';

export interface WatchFlags {
  watch?: boolean;
  timeout?: string;
  output?: string;
}

export function addWatchOptions(command: Command, defaults = `${SECONDS.script} with --watch`): Command {
  return command.option('--watch', 'draw again whenever a file is saved; needs -o').option(...timeoutOption(defaults));
}

export function shouldWatch({ watch = false, output }: WatchFlags): boolean {
  if (watch && output === undefined)
    throw badArgument('--watch is for a saved picture. Add -o FILE, as in -o picture.png.');
  return watch;
}

/** In milliseconds. Polling each file by name works however an editor saves, and on a network drive too. */
const POLL = 80;

/** Draws now, and again whenever one of `files`, or a file that they need, changes. */
export async function watch(
  files: string[],
  seconds: number,
  draw: (settings: RunSettings) => Promise<void>,
): Promise<never> {
  const missing = files.find((file) => versionOf(file) === 'missing');
  if (missing !== undefined) throw fileError('read', missing, { code: 'ENOENT' });
  // Ctrl+C is the way to stop, and no failure. Exiting also ends a run's process.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => process.exit());
  note(`Watching ${files.join(' and ')}. Press Ctrl+C to stop.`);
  for (;;) {
    const versions = new Map(files.map((file) => [file, versionOf(file)]));
    const onNeed = (path: string) => void versions.set(path, versions.get(path) ?? versionOf(path));
    const run = new AbortController();
    const drawn = draw({ seconds, signal: run.signal, onNeed }).catch((error) => {
      if (run.signal.aborted) return;
      note(`error: ${error instanceof TurtleboardError ? error.message : error}`);
      note('The picture is as it was. Save again to redraw it.');
    });
    while ([...versions].every(([file, version]) => versionOf(file) === version)) await sleep(POLL);
    run.abort();
    await drawn;
    // A save may take several steps.
    await sleep(POLL);
  }
}

/** Changes whenever the file is written, replaced, made or removed. */
function versionOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'missing';
  }
}
