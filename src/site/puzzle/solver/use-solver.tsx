import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf, TurtleboardError } from '../../../error.ts';
import { Alert, Button } from '../../ui/controls.tsx';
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

/** The solver's answer to just this question, or why there is none. Both are missing while it works, and without `args`. */
export function useAnswer<Name extends keyof Questions>(name: Name, args: Parameters<Questions[Name]> | undefined) {
  type Outcome = { answer?: ReturnType<Questions[Name]>; failure?: Failure };
  const solver = useSolver();
  const question = JSON.stringify([name, args]);
  const [last, setLast] = useState<Outcome & { question: string }>();
  function ask() {
    setLast(undefined);
    if (!args) return solver.cancel();
    solver.ask(name, ...args).then(
      (answer) => setLast({ question, answer }),
      (error) => setLast({ question, failure: failureOf(error, ask) }),
    );
  }
  useEffect(ask, [question]);
  return (last?.question === question ? last : {}) as Outcome;
}

/** Why a question has no answer. */
export interface Failure {
  message: string;
  /** Missing if the solver refused the question, as it would again. */
  retry?(): void;
}

export function failureOf(error: unknown, retry: () => void): Failure {
  const didNotStart = error instanceof TurtleboardError && error.code === 'no-solver';
  return { message: messageOf(error), retry: didNotStart ? retry : undefined };
}

/** The failure, if there is one, and a button where asking again can help. */
export function FailureAlert({ failure }: { failure: Failure | undefined }) {
  if (!failure) return null;
  return (
    <div class="solver-failure">
      <Alert message={failure.message} />
      {failure.retry && <Button onClick={failure.retry}>Try again</Button>}
    </div>
  );
}
