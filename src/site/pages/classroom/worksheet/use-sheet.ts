import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Sheet } from '../../../../diagrams/sheet.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import { type Failure, failureOf } from '../../../puzzle/solver/failure.tsx';
import { useSolver } from '../../../puzzle/solver/solver.ts';
import { type Faults, type Form, readForm } from './form.ts';

interface Dealt {
  /** The seed and options that it answers. */
  question: string;
  puzzles?: Puzzle[];
  workings?: string[];
  failure?: Failure;
}

/** The sheet that the form asks for, once the worker has dealt and solved it. Never one that it asked for earlier. */
export function useSheet(form: Form): { sheet?: Sheet; faults: Faults; failure?: Failure } {
  const solver = useSolver();
  const [dealt, setDealt] = useState<Dealt>();
  const { seed, options, faults } = readForm(form);
  const question = Object.keys(faults).length === 0 ? JSON.stringify([seed, options]) : undefined;
  useEffect(() => {
    if (question === undefined) return;
    const deal = async () => {
      const { puzzles } = await solver.ask('dealWorksheet', seed, options);
      setDealt({ question, puzzles, workings: await solver.ask('worksheetAnswers', puzzles) });
    };
    const ask = () => {
      setDealt(undefined);
      deal().catch((error) => setDealt({ question, failure: failureOf(error, ask) }));
    };
    ask();
    return () => solver.cancel();
  }, [question]);
  const current = dealt?.question === question ? dealt : undefined;
  const sheet = useMemo(() => {
    if (!current?.puzzles || !current.workings) return undefined;
    const { title, paper, lines } = form;
    const answers = form.answers === 'none' ? undefined : { place: form.answers, workings: current.workings };
    const { difficulty, large } = options;
    return { seed, puzzles: current.puzzles, difficulty, large, title, paper, lines, answers };
  }, [current, form]);
  return { sheet, faults, failure: current?.failure };
}
