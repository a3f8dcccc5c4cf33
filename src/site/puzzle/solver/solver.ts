import { useEffect, useMemo } from 'preact/hooks';
import { TurtleboardError } from '../../../error.ts';
import type { Question, Questions, Reply } from './questions.ts';

/**
 * Runs the solver's calls in a worker, one at a time. A new question stops the one before it, whose promise then never
 * settles, so a stale answer cannot arrive. Questions that must not stop each other need a solver each.
 *
 * @example
 * const solutions = await useSolver().ask('allSolutions', puzzle);
 */
class Solver {
  #worker?: Worker;
  #isBusy = false;

  ask<Name extends keyof Questions>(name: Name, ...args: Parameters<Questions[Name]>) {
    this.cancel();
    this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const worker = this.#worker;
    return new Promise<ReturnType<Questions[Name]>>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.#isBusy = false;
        if ('answer' in data) resolve(data.answer as ReturnType<Questions[Name]>);
        else reject(data.code ? new TurtleboardError(data.code, data.message) : new Error(data.message));
      };
      worker.onerror = () => {
        // Unlike a failed `import()`, a failed worker is not remembered: the next one fetches its script afresh.
        this.close();
        reject(new TurtleboardError('no-solver', 'The solver did not start. Check the connection and try again.'));
      };
      worker.postMessage({ name, args } satisfies Question);
      this.#isBusy = true;
    });
  }

  /** Drops the question in hand, if there is one. */
  cancel(): void {
    if (this.#isBusy) this.close();
  }

  /** Ends the worker. The next question starts another. */
  close(): void {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }
}

/** A solver that lasts as long as the component. */
export function useSolver(): Solver {
  const solver = useMemo(() => new Solver(), []);
  useEffect(() => () => solver.close(), []);
  return solver;
}
