// The host's end of a child: it starts one, answers it, keeps its limits and ends it.
import { type ChildProcess, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { dirname, join } from 'node:path';
import type { Duplex } from 'node:stream';
import { checkScene } from '../../drawing/check-scene.ts';
import { markChecked } from '../../drawing/parse.ts';
import { readOutcome, readPlace } from '../answer/read-answer.ts';
import { failure, type Message, OUTCOME, type Outcome, type Place, type Question, stoppedOutcome } from '../job.ts';
import { LONGEST_START, MOST_MEGABYTES, SECONDS } from '../limits.ts';

export type Print = (text: string, stream: 'stdout' | 'stderr') => void;

export interface Supervision {
  /** How long it may run, not counting its start or a wait for input. */
  seconds?: number;
  /** How much longer it has to answer, if it keeps that time itself. */
  grace?: number;
  megabytes?: number;
  /** Gives bytes, or else what to send as JSON. */
  answer(question: Question): unknown;
  print?: Print;
  /** Told once, if there is no limit and the run is long. */
  onSlow?(loop?: Place): void;
  signal?: AbortSignal;
}

/** In milliseconds. */
const CHECK_INTERVAL = 25;
/** A host that was busy for longer may have kept its child waiting, so only this much counts against the child. */
const LONGEST_TICK = 250;
/** A loop that has said nothing for so long is over. */
const LOOP_SILENCE = 1000;

/** In kilobytes. Python's calls through C take kilobytes each, and Node has no flag for more than the system gives. */
const STACK = { wanted: 32_000, usual: 7000 };

const ENDED_EARLY = 'The program ended before its picture was made.';

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** One of the scripts that the build makes for children. */
export function runnerFile(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('turtleboard/package.json')), 'dist', 'run', `${name}.js`);
}

export class Child {
  readonly #process: ChildProcess;
  readonly #channel: Duplex;
  readonly #closed: Promise<unknown>;
  #onLine?: (line: string) => void;
  #print?: Print;
  #recentOutput = '';
  #reportedBytes = 0;

  /** For a user's own JavaScript, with all that the user may do. */
  static own(stdin: 'inherit' | 'ignore' = 'ignore'): Child {
    const args = ['--experimental-import-meta-resolve', runnerFile('own')];
    return new Child(
      spawn(process.execPath, args, { stdio: [stdin, 'pipe', 'pipe', 'pipe'], windowsHide: true }),
      true,
    );
  }

  /** With no environment and no permission to open a file, so even its own scripts are piped to it. */
  static confined(script: Uint8Array): Child {
    const flags = [
      process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
      '--disallow-code-generation-from-strings',
      // Without it, Node answers an import() itself.
      '--experimental-vm-modules',
      `--max-old-space-size=${2 * MOST_MEGABYTES}`,
      // A drawing is many small objects that all stay. In less room they are copied over and over.
      '--max-semi-space-size=64',
    ];
    const withStack = `size=${STACK.usual}; ulimit -s ${STACK.wanted + 8000} && size=${STACK.wanted}; exec "$@" --stack-size=$size -`;
    const [command, ...args] =
      process.platform === 'win32'
        ? [process.execPath, ...flags, `--stack-size=${STACK.usual}`, '-']
        : ['/bin/sh', '-c', withStack, 'sh', process.execPath, ...flags];
    const started = spawn(command, args, {
      env: {},
      cwd: dirname(process.execPath),
      stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
    started.stdin?.on('error', () => {}).end(readFileSync(runnerFile('confine')));
    const child = new Child(started, false);
    child.send(script);
    return child;
  }

  private constructor(started: ChildProcess, mayPrint: boolean) {
    this.#process = started;
    this.#channel = (started.stdio[3] as Duplex).on('error', () => {});
    running.add(started);
    this.#closed = new Promise((resolve) => started.on('exit', resolve).on('error', resolve)).then(() =>
      running.delete(started),
    );
    for (const stream of ['stdout', 'stderr'] as const) {
      started[stream]?.setEncoding('utf8').on('data', (text: string) => {
        this.#recentOutput = (this.#recentOutput + text).slice(-5000);
        if (mayPrint) this.#print?.(text, stream);
      });
    }
    let pieces: string[] = [];
    this.#channel.setEncoding('utf8').on('data', (text: string) => {
      const [first, ...later] = text.split('\n');
      pieces.push(first);
      for (const next of later) {
        const line = pieces.join('');
        pieces = [next];
        this.#reportedBytes = Number.parseInt(line, 10);
        this.#onLine?.(line.slice(line.indexOf(' ') + 1));
      }
    });
  }

  get isAlive(): boolean {
    return running.has(this.#process) && !this.#process.killed;
  }

  /** One that does not is ended when the host ends. */
  keepHostAlive(does: boolean): this {
    for (const handle of [this.#process, ...(this.#process.stdio as (Socket | null)[])])
      handle?.[does ? 'ref' : 'unref']();
    return this;
  }

  /** Sends bytes, or else anything as JSON. */
  send(value: unknown): void {
    const bytes = value instanceof Uint8Array || value === undefined ? value : Buffer.from(JSON.stringify(value));
    const header = Buffer.alloc(4);
    header.writeInt32LE(bytes?.length ?? -1);
    this.#channel.write(header);
    if (bytes) this.#channel.write(bytes);
  }

  /** Whatever the code does is an outcome. It rejects only if the host's own part fails, or the signal is aborted. */
  async outcome(supervision: Supervision): Promise<Outcome> {
    const answer = await this.answer(supervision);
    return typeof answer === 'string' ? readOutcome(answer, (drawing) => markChecked(checkScene(drawing))) : answer;
  }

  /** The child's last line as it came, or else the failure that ended it. */
  async answer(supervision: Supervision): Promise<string | Outcome> {
    const { answer, print, onSlow, signal, seconds, grace = 0, megabytes } = supervision;
    let watchdog: NodeJS.Timeout | undefined;
    this.#print = print;
    const ended = new Promise<string | Outcome>((resolve, reject) => {
      let [hasBegun, isWaiting, isSlow] = [false, false, false];
      let [spent, ticked] = [0, performance.now()];
      let loop: { place?: Place; at: number } = { at: 0 };
      const take = async (message: Message): Promise<void> => {
        if (message.kind === 'begun') [hasBegun, spent] = [true, hasBegun ? spent : 0];
        else if (message.kind === 'loop') loop = { place: readPlace(message.place), at: spent };
        else if (message.kind === 'log')
          print?.(String(message.text), message.stream === 'stderr' ? 'stderr' : 'stdout');
        else {
          isWaiting = message.kind === 'input';
          const value = await answer(message);
          // Once there is no more input, a program that keeps asking uses up its time.
          isWaiting = false;
          this.send(value);
        }
      };
      this.#onLine = (line) => {
        if (line.startsWith(OUTCOME)) resolve(line.slice(OUTCOME.length));
        else (async () => take(JSON.parse(line)))().catch(reject);
      };
      watchdog = setInterval(() => {
        const now = performance.now();
        if (!isWaiting) spent += Math.min(now - ticked, LONGEST_TICK);
        ticked = now;
        const place = spent - loop.at < LOOP_SILENCE ? loop.place : undefined;
        if (signal?.aborted) reject(signal.reason);
        else if (!hasBegun)
          spent > 4000 * LONGEST_START && resolve(failure('bad-program', 'The process that runs code did not start.'));
        else if (megabytes && this.#bytes() > megabytes * 2 ** 20)
          resolve(stoppedOutcome({ megabytes: MOST_MEGABYTES }, place));
        else if (seconds && spent > 1000 * (seconds + grace)) resolve(stoppedOutcome({ seconds }, place));
        else if (!seconds && !isSlow && spent > 1000 * SECONDS.script) {
          isSlow = true;
          onSlow?.(place);
        }
      }, CHECK_INTERVAL);
      // What it said last may be read a moment after it has gone.
      this.#closed.then(() => setTimeout(() => resolve(this.#exitOutcome()), 4 * CHECK_INTERVAL).unref());
    });
    let answered: string | Outcome | undefined;
    try {
      answered = await ended;
      return answered;
    } finally {
      clearInterval(watchdog);
      this.#onLine = undefined;
      if (typeof answered !== 'string') await this.kill();
    }
  }

  /** Lets it end by itself, which it does within a moment unless it is stuck. */
  async close(): Promise<void> {
    this.#channel.end();
    const timer = setTimeout(() => this.kill(), 1000);
    await this.#closed;
    clearTimeout(timer);
  }

  async kill(): Promise<void> {
    this.#process.kill('SIGKILL');
    await this.#closed;
  }

  /** Linux says how much memory a process has. Elsewhere the child does, whenever it speaks. */
  #bytes(): number {
    try {
      return 1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.#process.pid}/status`, 'utf8'))?.[1]);
    } catch {
      return this.#reportedBytes;
    }
  }

  #exitOutcome(): Outcome {
    return /out of memory/i.test(this.#recentOutput)
      ? stoppedOutcome({ megabytes: MOST_MEGABYTES })
      : failure('bad-program', ENDED_EARLY);
  }
}
