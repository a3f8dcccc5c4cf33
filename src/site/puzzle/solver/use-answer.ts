import { useEffect, useState } from 'preact/hooks';
import { type Failure, failureOf } from './failure.tsx';
import type { Questions } from './questions.ts';
import { useSolver } from './solver.ts';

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
