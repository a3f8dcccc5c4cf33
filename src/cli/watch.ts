import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { TurtleboardError } from '../error.ts';
import { FloodGate } from '../text/printing.ts';
import { isChild, versionOf } from './child/report.ts';
import { chooseSeconds, runChild, TIMEOUT_OPTION } from './child/run-child.ts';
import { fileError } from './file-error.ts';
import { note } from './terminal.ts';

export interface WatchFlags {
  watch?: boolean;
  timeout?: string;
  output?: string;
}

/** What each run is given, besides the command line that was typed. */
interface Extras {
  args?: string[];
  input?: Uint8Array | Promise<Uint8Array | undefined>;
}

/** In milliseconds. Asking after each file by name works however an editor saves, and on a network drive too. */
const POLL = 80;

export function addWatchOptions(command: Command, timeoutHelp = `with --watch, ${TIMEOUT_OPTION[1]}`): Command {
  return command
    .option('--watch', 'draw again whenever a file is saved; needs -o')
    .option(TIMEOUT_OPTION[0], timeoutHelp);
}

/** Whether this process is to watch. Each drawing is then made by a child, which is given the same flags. */
export function shouldWatch({ watch, timeout, output }: WatchFlags): boolean {
  if (!watch && timeout !== undefined) throw new TurtleboardError('bad-argument', '--timeout is for --watch. Add it.');
  if (watch && output === undefined) {
    throw new TurtleboardError('bad-argument', '--watch is for a saved picture. Add -o FILE, as in -o picture.png.');
  }
  return watch === true && !isChild;
}

/** Runs the command line now, and again whenever one of `files`, or a file that they import, changes. */
export async function watch(files: string[], flags: WatchFlags, extras: Extras = {}): Promise<never> {
  const seconds = chooseSeconds(flags.timeout);
  const missing = files.find((file) => versionOf(file) === 'missing');
  if (missing !== undefined) throw fileError('read', missing, { code: 'ENOENT' });
  let run = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      run.abort();
      process.exit();
    });
  }
  note(`Watching ${files.join(' and ')}. Press Ctrl+C to stop.`);
  for (;;) {
    const versions = new Map(files.map((file) => [file, versionOf(file)]));
    run = new AbortController();
    const drawn = drawOnce(versions, seconds, run.signal, extras);
    while ([...versions].every(([file, version]) => versionOf(file) === version)) await sleep(POLL);
    run.abort();
    await drawn;
    // A save may take several steps.
    await sleep(POLL);
  }
}

async function drawOnce(
  versions: Map<string, string>,
  seconds: number,
  signal: AbortSignal,
  { args = [], input }: Extras,
): Promise<void> {
  const [command, ...typed] = process.argv.slice(2);
  const gate = new FloodGate();
  let stopped = 'The program ended before its picture was made.';
  const code = await runChild([command, ...args, ...typed], {
    seconds,
    signal,
    input,
    onReport(report) {
      if (report.kind === 'stopped') stopped = report.message;
      if (report.kind === 'needs' && !versions.has(report.path)) versions.set(report.path, report.version);
    },
    onPrint(text, stream) {
      process[stream].write(gate.pass(text));
    },
  });
  if (signal.aborted) return;
  const rest = gate.release();
  if (rest) note(rest);
  if (code === null) note(`error: ${stopped}`);
  if (code !== 0) note('The picture is as it was. Save again to redraw it.');
}
