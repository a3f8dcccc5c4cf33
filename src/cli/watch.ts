import { setTimeout as sleep } from 'node:timers/promises';
import { FloodGate } from '../text/printing.ts';
import { versionOf } from './child/report.ts';
import { ENDED_EARLY, onInterrupt, runChild } from './child/run-child.ts';
import { fileError } from './file-error.ts';
import { note } from './terminal.ts';

/** What each run is given, besides the command line that was typed. */
interface Extras {
  args?: string[];
  input?: Uint8Array | Promise<Uint8Array | undefined>;
}

/** In milliseconds. Asking after each file by name works however an editor saves, and on a network drive too. */
const POLL = 80;

/** Runs the command line now, and again whenever one of `files`, or a file that they import, changes. */
export async function watch(files: string[], seconds: number, extras: Extras = {}): Promise<never> {
  const missing = files.find((file) => versionOf(file) === 'missing');
  if (missing !== undefined) throw fileError('read', missing, { code: 'ENOENT' });
  let run = new AbortController();
  onInterrupt(() => {
    run.abort();
    process.exit();
  });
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
  const { outcome, stopped = ENDED_EARLY } = await runChild([command, ...args, ...typed], {
    seconds,
    signal,
    input,
    onReport(report) {
      if (report.kind === 'needs' && !versions.has(report.path)) versions.set(report.path, report.version);
    },
    onPrint(text, stream) {
      process[stream].write(gate.pass(text));
    },
  });
  if (signal.aborted) return;
  const rest = gate.release();
  if (rest) note(rest);
  if (outcome === 'killed') note(`error: ${stopped}`);
  if (outcome !== 'done') note('The picture is as it was. Save again to redraw it.');
}
