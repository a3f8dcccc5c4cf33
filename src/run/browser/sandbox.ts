import type { RecordedTheme } from '../../board/theme.ts';
import { TurtleboardError } from '../../error.ts';
import { checkForPage } from '../answer/paint-cost.ts';
import { readLog, readOutcome, readPlace, recordedTheme } from '../answer/read-answer.ts';
import { joinLine, splitLine } from '../files/source.ts';
import {
  type Fault,
  failure,
  type Job,
  type Log,
  type Outcome,
  type Place,
  type RunFile,
  type RunResult,
  stoppedOutcome,
} from '../job.ts';
import {
  LONGEST_PAGE_ANSWER,
  LONGEST_PAGE_CODE,
  LONGEST_START,
  MOST_LOGS,
  MOST_TOKEN_SEGMENTS,
  SECONDS,
} from '../limits.ts';
import { Frame, type Runner } from './frame.ts';

/** Starting the next worker waits this many milliseconds, so that it does not slow the painting of this one's picture. */
const REST = 50;

const OVERTAKEN = failure('superseded', 'A newer run took the place of this one.');
const CLOSED = failure('superseded', 'The page was left before this run ended.');
const TOO_LARGE = failure('too-large', 'A file of code, with all that it imports, can be at most 1 MB.');
const UNAVAILABLE = failure(
  'no-sandbox',
  'The browser could not start the worker that runs code. Try reloading the page. If it has a Content Security Policy, that may forbid it.',
);

export type RunOptions = Pick<Job, 'trace' | 'seed' | 'answers' | 'moves' | 'bodies' | 'mayBeBlank'>;

const frameForJavaScript = () =>
  new Frame(import('virtual:sandbox-worker').then(({ default: script }) => ({ script })));

/** In milliseconds. A test allows more by a script of its own, so that a busy computer does not fail it. No link can. */
export function longestRunHere(seconds = SECONDS.pageScript): number {
  return (globalThis as { turtleboardLongestRun?: number }).turtleboardLongestRun ?? 1000 * seconds;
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
  run(code: string | readonly RunFile[], options: RunOptions = {}): Promise<RunResult> {
    this.cancel();
    const files = typeof code === 'string' ? [{ number: 0, name: 'drawing.ts', code }] : code;
    if (files.reduce((sum, file) => sum + file.code.length, 0) > LONGEST_PAGE_CODE) {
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

  #runOn(runner: Runner, files: readonly RunFile[], options: RunOptions): Promise<RunResult> {
    const { port, ready, stop } = runner;
    return new Promise((resolve) => {
      const logs: Log[] = [];
      const seconds = this.#longestRun / 1000;
      let isUsed = false;
      let loop: Place | undefined;
      const end = (outcome: Outcome): void => {
        this.#endRun = undefined;
        clearTimeout(timer);
        // On a slow computer, a new worker for each key would pile up faster than they could start.
        if (outcome === OVERTAKEN && !isUsed) this.#spares.unshift(runner);
        else stop();
        resolve({ logs, ...withJoinedLines(outcome, files) });
        setTimeout(() => this.#warmUp(), REST);
      };
      let timer = setTimeout(() => end(UNAVAILABLE), 1000 * LONGEST_START);
      this.#endRun = end;
      ready.then((hasStarted) => {
        if (this.#endRun !== end) return;
        if (!hasStarted) return end(UNAVAILABLE);
        // The worker first says that it has the code. WebKit may hold that back for a second while a page is laid out.
        port.onmessage = () => {
          clearTimeout(timer);
          timer = setTimeout(() => end(stoppedOutcome({ seconds }, loop)), this.#longestRun + this.#grace);
          port.onmessage = ({ data }) => {
            // One more than the limit says that the rest were left out.
            if (data?.kind === 'log' && logs.length <= MOST_LOGS) logs.push(readLog(data));
            else if (data?.kind === 'loop') loop = readPlace(data.place);
            else end(outcomeIn(data));
          };
        };
        isUsed = true;
        port.postMessage({ task: 'preview', files, ...options, seconds } satisfies Job);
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

/** An outcome comes as JSON, whose length is known before any time is spent on it. */
export function outcomeIn(json: unknown): Outcome {
  if (typeof json === 'string' && json.length > LONGEST_PAGE_ANSWER)
    return failure('too-large', 'The drawing is over 32 MB, too much for a page.');
  return readOutcome(typeof json === 'string' ? json : '', (drawing, isToken) =>
    checkForPage(drawing, isToken ? MOST_TOKEN_SEGMENTS : undefined),
  );
}

/** A page knows a place by one number, as its drawings do. */
function withJoinedLines(outcome: Outcome, files: readonly RunFile[]): Outcome {
  const errors = new Set([outcome, ...(outcome.kind === 'theme' ? outcome.tokens : [])].map(({ error }) => error));
  for (const error of errors) {
    if (error?.line) error.line = joinLine(files.find(({ name }) => name === error.file)?.number ?? 0, error.line);
  }
  return outcome;
}

/** The theme that a run made, ready to play a game with. If it made none, the error says why. `names` are the files'. */
export function themeOf(result: RunResult, names: readonly string[] = []): RecordedTheme {
  if (result.kind === 'program' || result.kind === 'drawing') {
    const message = 'This file draws one picture, and is not a theme. A theme has export default { title, tokens }.';
    throw new TurtleboardError('bad-theme', message);
  }
  if (result.kind === 'theme' && !result.error) return recordedTheme(result);
  const error = result.error as Fault;
  throw new TurtleboardError(error.code, faultOnPage(error, names));
}

export function faultOnPage({ message, line: joined = 0 }: Fault, names: readonly string[]): string {
  const { file, line } = splitLine(joined);
  const where = file > 0 ? `Line ${line} of ${names[file] ?? 'another file'}` : `Line ${line}`;
  return line ? `${where}: ${message}` : message;
}
