import { readLog, readOutcome } from './answer.ts';
import { Frame, type Runner } from './frame.ts';
import { LONGEST_CODE, longestRunHere, MOST_LOGS } from './limits.ts';
import type { RunFile } from './request.ts';
import { failure, type Log, type Outcome, type RunResult } from './result.ts';

export { type RunResult, themeOf } from './result.ts';

/** In milliseconds. The first worker waits for its script to be fetched. */
const LONGEST_START = 30_000;
/** Starting the next worker waits this long, so that it does not slow the painting of this one's picture. */
const REST = 50;

const OVERTAKEN = failure('superseded', 'A newer run took the place of this one.');
const CLOSED = failure('superseded', 'The page was left before this run ended.');
const TOO_LARGE = failure('too-large', 'A file of code, with all that it imports, can be at most 1 MB.');
const UNAVAILABLE = failure(
  'no-sandbox',
  'The browser could not start the worker that runs code. Try reloading the page.',
);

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
  #frame?: Frame = new Frame();
  /** Each run has a worker of its own, started ahead of time. */
  #spare = this.#frame?.start();
  #endRun?: (outcome: Outcome) => void;

  /** A run is stopped after `longestRun` milliseconds. */
  constructor(longestRun = longestRunHere()) {
    this.#longestRun = longestRun;
  }

  /** Takes one file's code, or several files. Never rejects. A run that a newer one overtakes fails with the code `superseded`. */
  run(code: string | readonly RunFile[], { trace = false }: { trace?: boolean } = {}): Promise<RunResult> {
    this.#endRun?.(OVERTAKEN);
    const files = typeof code === 'string' ? [{ number: 0, name: 'drawing.ts', code, imports: [] }] : code;
    if (files.reduce((sum, file) => sum + file.code.length, 0) > LONGEST_CODE) {
      return Promise.resolve({ logs: [], ...TOO_LARGE });
    }
    const runner = this.#spare ?? this.#frame?.start();
    this.#spare = undefined;
    return runner ? this.#runOn(runner, files, trace) : Promise.resolve({ logs: [], ...CLOSED });
  }

  destroy(): void {
    this.#endRun?.(CLOSED);
    this.#spare?.stop();
    this.#frame?.remove();
    this.#frame = this.#spare = undefined;
  }

  #runOn(runner: Runner, files: readonly RunFile[], trace: boolean): Promise<RunResult> {
    const { port, isReady, stop } = runner;
    return new Promise((resolve) => {
      const logs: Log[] = [];
      let isUsed = false;
      const end = (outcome: Outcome): void => {
        this.#endRun = undefined;
        clearTimeout(timer);
        // On a slow computer, a new worker for each key would pile up faster than they could start.
        if (outcome === OVERTAKEN && !isUsed) this.#spare = runner;
        else stop();
        resolve({ logs, ...outcome });
        setTimeout(() => this.#warmUp(), REST);
      };
      let timer = setTimeout(() => end(UNAVAILABLE), LONGEST_START);
      this.#endRun = end;
      isReady.then((hasStarted) => {
        if (this.#endRun !== end) return;
        if (!hasStarted) return end(UNAVAILABLE);
        clearTimeout(timer);
        timer = setTimeout(() => end(timedOut(this.#longestRun)), this.#longestRun);
        port.onmessage = ({ data }) => {
          // One more than the limit says that the rest were left out.
          if (data?.log && logs.length <= MOST_LOGS) logs.push(readLog(data.log));
          else end(readOutcome(data));
        };
        isUsed = true;
        port.postMessage({ files, trace });
      });
    });
  }

  #warmUp(): void {
    if (!this.#endRun) this.#spare ??= this.#frame?.start();
  }
}
