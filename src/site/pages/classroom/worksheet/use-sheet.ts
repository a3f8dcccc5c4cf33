import { useMemo } from 'preact/hooks';
import type { Sheet } from '../../../../diagrams/worksheet/sheet.ts';
import type { Failure } from '../../../puzzle/solver/failure.tsx';
import { useAnswer } from '../../../puzzle/solver/use-answer.ts';
import { type Faults, type Form, readForm } from './form.ts';

/** The sheet that the form asks for, once the worker has dealt and solved it. Never one that it asked for earlier. */
export function useSheet(form: Form): { sheet?: Sheet; faults: Faults; failure?: Failure } {
  const { seed, options, faults } = readForm(form);
  const { answer, failure } = useAnswer(
    'solvedWorksheet',
    Object.keys(faults).length === 0 ? [seed, options] : undefined,
  );
  const sheet = useMemo(() => {
    if (!answer) return undefined;
    const { title, paper, lines } = form;
    const answers = form.answers === 'none' ? undefined : { place: form.answers, workings: answer.workings };
    const { difficulty, large } = options;
    return { seed, puzzles: answer.puzzles, difficulty, large, title, paper, lines, answers };
  }, [answer, form]);
  return { sheet, faults, failure };
}
