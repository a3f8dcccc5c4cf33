import { readLog, readOutcome } from './answer.ts';
import { Frame, type Runner } from './frame.ts';
import { LONGEST_CODE, LONGEST_START, longestRunHere, MOST_LOGS } from './limits.ts';
import type { RunFile, RunRequest } from './request.ts';
import { failure, type Log, type Outcome, type RunResult } from './result.ts';

// For a page that loads the sandbox only when it has a theme to run.
export { themeOf } from './result.ts';

/** Starting the next worker waits this many milliseconds, so that it does not slow the painting of this one's picture. */
const REST = 50;

const OVERTAKEN = failure('superseded', 'A newer run took the place of this one.');
const CLOSED = failure('superseded', 'The page was left before this run ended.');
const TOO_LARGE = failure('too-large', 'A file of code, with all that it imports, can be at most 1 MB.');
const UNAVAILABLE = failure(
  'no-sandbox',
  'The browser could not start the worker that runs code. Try reloading the page.',
);

type Options = Pick<RunRequest, 'trace' | 'seed'>;

const frameForJavaScript = () =>
  new Frame(import('virtual:sandbox-worker').then(({ default: script }) => ({ script })));

function timedOut(milliseconds: number): Outcome {
  const message = `The code was still running after ${milliseconds / 1000} seconds, so it was stopped.`;
  return failure('timed-out', `${message} Does a loop never end?`);
}

/**
 * Runs code that nobody has vouched for, where it can reach neither the page, its storage nor the network.
 *
 * @example
 * const result = await new Sandbox().run('export default (t) => t.circle(40);', { trace: true });
 * if (result.kind === 'program') mount(element, result.drawing);
 */
export class Sandbox {
  readonly #longestRun: number;
  readonly #grace: number;
  readonly #mostSpares: number;
  #frame?: Frame;
  /** Each run has a worker of its own, started ahead of time. */
  #spares: Runner[] = [];
  #endRun?: (outcome: Outcome) => void;

  /** A run is stopped after `longestRun` milliseconds. A worker that keeps the time itself has `grace` more to answer. */
  constructor(longestRun = longestRunHere(), { frame = frameForJavaScript(), grace = 0, spares = 1 } = {}) {
    this.#longestRun = longestRun;
    this.#grace = grace;
    this.#frame = frame;
    this.#mostSpares = spares;
    this.#spares.push(frame.start());
  }

  /** Takes one file's code, or several files. Never rejects. A run that a newer one overtakes fails with the code `superseded`. */
  run(code: string | readonly RunFile[], options: Options = {}): Promise<RunResult> {
    this.cancel();
    const files = typeof code === 'string' ? [{ number: 0, name: 'drawing.ts', code, imports: [] }] : code;
    if (files.reduce((sum, file) => sum + file.code.length, 0) > LONGEST_CODE) {
      return Promise.resolve({ logs: [], ...TOO_LARGE });
    }
    const runner = this.#spares.shift() ?? this.#frame?.start();
    return runner ? this.#runOn(runner, files, options) : Promise.resolve({ logs: [], ...CLOSED });
  }

  /** Ends a run whose answer is no longer wanted, so that the next worker can start. */
  cancel(): void {
    this.#endRun?.(OVERTAKEN);
  }

  destroy(): void {
    this.#endRun?.(CLOSED);
    for (const spare of this.#spares.splice(0)) spare.stop();
    this.#frame?.remove();
    this.#frame = undefined;
  }

  #runOn(runner: Runner, files: readonly RunFile[], options: Options): Promise<RunResult> {
    const { port, ready, stop } = runner;
    return new Promise((resolve) => {
      const logs: Log[] = [];
      let isUsed = false;
      const end = (outcome: Outcome): void => {
        this.#endRun = undefined;
        clearTimeout(timer);
        // On a slow computer, a new worker for each key would pile up faster than they could start.
        if (outcome === OVERTAKEN && !isUsed) this.#spares.unshift(runner);
        else stop();
        resolve({ logs, ...outcome });
        setTimeout(() => this.#warmUp(), REST);
      };
      let timer = setTimeout(() => end(UNAVAILABLE), LONGEST_START);
      this.#endRun = end;
      ready.then((hasStarted) => {
        if (this.#endRun !== end) return;
        if (!hasStarted) return end(UNAVAILABLE);
        // The worker first says that it has the code. WebKit may hold that back for a second while a page is laid out.
        port.onmessage = () => {
          clearTimeout(timer);
          timer = setTimeout(() => end(timedOut(this.#longestRun)), this.#longestRun + this.#grace);
          port.onmessage = ({ data }) => {
            // One more than the limit says that the rest were left out.
            if (data?.log && logs.length <= MOST_LOGS) logs.push(readLog(data.log));
            else end(readOutcome(data));
          };
        };
        isUsed = true;
        port.postMessage({ files, ...options, seconds: this.#longestRun / 1000 });
      });
    });
  }

  /** One at a time, so that the first is ready soon. */
  async #warmUp(): Promise<void> {
    const last = this.#spares.at(-1);
    if (last && !(await last.ready)) return;
    if (!this.#frame || this.#endRun || last !== this.#spares.at(-1) || this.#spares.length >= this.#mostSpares) return;
    this.#spares.push(this.#frame.start());
    this.#warmUp();
  }
}
