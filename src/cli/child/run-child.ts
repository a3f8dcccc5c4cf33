import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { quote, TurtleboardError } from '../../error.ts';
import { MOST_MEGABYTES, MOST_SECONDS } from '../../python/node/limits.ts';
import { REPORT_PIPE, type Report, TIME_LIMIT } from './report.ts';

interface ChildOptions {
  /** How long the user's code may run. */
  seconds: number;
  signal?: AbortSignal;
  input?: Uint8Array | Promise<Uint8Array | undefined>;
  onReport(report: Report): void;
  /** Without it, what the child prints is thrown away. */
  onPrint?(text: string, stream: 'stdout' | 'stderr'): void;
}

const DEFAULT_SECONDS = 10;

export const TIMEOUT_OPTION = [
  '--timeout <seconds>',
  `stop a file that runs for longer than this; ${DEFAULT_SECONDS} unless given`,
] as const;

export function chooseSeconds(text = String(DEFAULT_SECONDS)): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const message = `--timeout must be a number of seconds, above 0 and up to ${MOST_SECONDS}, but got ${quote(text)}.`;
  throw new TurtleboardError('bad-argument', message);
}

/** Runs this command again in a process of its own. Gives its exit code, or null if it was killed. */
export function runChild(args: string[], options: ChildOptions): Promise<number | null> {
  const { seconds, signal, input, onReport, onPrint } = options;
  const printed = onPrint ? 'pipe' : 'ignore';
  // The heap may be larger than the limit, so that the watchdog, which knows the line, speaks before Node does.
  const child = spawn(process.execPath, [`--max-old-space-size=${2 * MOST_MEGABYTES}`, process.argv[1], ...args], {
    env: { ...process.env, [TIME_LIMIT]: String(seconds) },
    stdio: [input ? 'pipe' : 'ignore', printed, printed, 'pipe'],
  });
  const kill = () => child.kill('SIGKILL');
  signal?.addEventListener('abort', kill);
  void Promise.resolve(input).then((bytes) => child.stdin?.on('error', () => {}).end(bytes));
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.setEncoding('utf8').on('data', (text) => onPrint?.(text, stream));
  }
  createInterface({ input: child.stdio[REPORT_PIPE] as Readable }).on('line', (line) => {
    const message = parsed(line);
    if (message) onReport(message);
  });
  return new Promise((resolve, reject) => child.on('error', reject).on('close', resolve));
}

/** A child that is killed may leave half a line. */
function parsed(line: string): Report | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
