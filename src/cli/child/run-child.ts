import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { TurtleboardError } from '../../error.ts';
import { MOST_MEGABYTES } from '../../python/node/limits.ts';
import { BAD_INPUT } from '../terminal.ts';
import { REPORT_PIPE, type Report, TIME_LIMIT } from './report.ts';

interface ChildOptions {
  /** How long the user's code may run. */
  seconds: number;
  signal: AbortSignal;
  /** Whether it reads and prints as this process would. */
  sharesTerminal?: boolean;
  input?: Uint8Array | Promise<Uint8Array | undefined>;
  onReport?(report: Report): void;
  /** Without it, what the child prints is thrown away. */
  onPrint?(text: string, stream: 'stdout' | 'stderr'): void;
}

interface Ending {
  /** Whether it did its work, or said why it could not. */
  outcome: 'done' | 'refused' | 'killed';
  /** The watchdog's words, if it was the one that killed it. */
  stopped?: string;
}

export const ENDED_EARLY = 'The program ended before its picture was made.';

/** Runs this command again in a process of its own. */
export async function runChild(args: string[], options: ChildOptions): Promise<Ending> {
  const { seconds, signal, sharesTerminal, input, onReport, onPrint } = options;
  const unpiped = sharesTerminal ? 'inherit' : 'ignore';
  const printed = onPrint ? 'pipe' : unpiped;
  // The heap may be larger than the limit, so that the watchdog, which knows the line, speaks before Node does.
  const child = spawn(process.execPath, [`--max-old-space-size=${2 * MOST_MEGABYTES}`, process.argv[1], ...args], {
    env: { ...process.env, [TIME_LIMIT]: String(seconds) },
    stdio: [input ? 'pipe' : unpiped, printed, printed, 'pipe'],
  });
  signal.addEventListener('abort', () => child.kill('SIGKILL'));
  void Promise.resolve(input).then((bytes) => child.stdin?.on('error', () => {}).end(bytes));
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.setEncoding('utf8').on('data', (text) => onPrint?.(text, stream));
  }
  let stopped: string | undefined;
  createInterface({ input: child.stdio[REPORT_PIPE] as Readable }).on('line', (line) => {
    const report = parsed(line);
    if (report?.kind === 'stopped') stopped = report.message;
    else if (report) onReport?.(report);
  });
  // There is no asking for a signal: on Windows a process that is killed exits with 1.
  const [code] = await once(child, 'close');
  return { outcome: code === 0 ? 'done' : code === BAD_INPUT ? 'refused' : 'killed', stopped };
}

/** Runs the command line that was typed in a child, since only a process can be stopped whatever it is doing. */
export async function runWithin(seconds: number): Promise<void> {
  const run = new AbortController();
  onInterrupt((name) => {
    run.abort();
    process.exit(128 + constants.signals[name]);
  });
  const { outcome, stopped } = await runChild(process.argv.slice(2), {
    seconds,
    signal: run.signal,
    sharesTerminal: true,
  });
  if (outcome === 'killed') throw new TurtleboardError(stopped ? 'timed-out' : 'bad-program', stopped ?? ENDED_EARLY);
  if (outcome === 'refused') process.exitCode = BAD_INPUT;
}

/** A child does not end with its parent, so a parent that is told to end must see to it. */
export function onInterrupt(end: (name: NodeJS.Signals) => void): void {
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, end);
}

/** A child that is killed may leave half a line. */
function parsed(line: string): Report | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
