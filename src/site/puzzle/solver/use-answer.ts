import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../faults.ts';
import type { Questions } from './questions.ts';
import { useSolver } from './solver.ts';

/** The solver's answer to just this question, or why there is none. Both are missing while it works. */
export function useAnswer<Name extends keyof Questions>(name: Name, ...args: Parameters<Questions[Name]>) {
  type Outcome = { answer?: ReturnType<Questions[Name]>; error?: string };
  const solver = useSolver();
  const question = JSON.stringify([name, args]);
  const [last, setLast] = useState<Outcome & { question: string }>();
  useEffect(() => {
    solver.ask(name, ...args).then(
      (answer) => setLast({ question, answer }),
      (error) => setLast({ question, error: messageOf(error) }),
    );
  }, [question]);
  return (last?.question === question ? last : {}) as Outcome;
}
