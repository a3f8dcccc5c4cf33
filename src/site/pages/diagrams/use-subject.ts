import { useMemo, useRef } from 'preact/hooks';
import { slipIn } from '../../../diagrams/slip.ts';
import { quote } from '../../../error.ts';
import { forksOf } from '../../../numbers/arithmetic/part.ts';
import { readArithmetic } from '../../../numbers/arithmetic/read.ts';
import { type Expression, stepsOf } from '../../../numbers/expression.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { type Solution, solve } from '../../../numbers/solve.ts';
import { checkWorking } from '../../../numbers/working/check-working.ts';
import { attempt, Fault } from '../../../numbers/working/fault.ts';
import { numberIn } from '../../../text/typed.ts';
import { readPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { useAnswer } from '../../puzzle/solver/use-solver.tsx';
import { type Draft, OPENING } from './draft.ts';

/** What is drawn: arithmetic, or a puzzle with, unless it is only dealt, a solution by its number or a typed working. */
export interface Subject {
  arithmetic?: string;
  puzzle?: Puzzle;
  expression?: Expression;
  solution?: number;
  working?: string;
  /** The working has a fault, and so no expression. */
  slip?: true;
  steps: number;
}

const solved = (puzzle: Puzzle, expression: Expression): Subject => ({
  puzzle,
  expression,
  steps: stepsOf(expression).length,
});

/** A puzzle with no working is drawn as its deal, whichever picture is chosen. */
export function pictureOf({ puzzle, expression, slip }: Subject, { show }: Draft): Draft['show'] {
  return puzzle && !expression && !slip ? 'deal' : show;
}

/** Checks and solves a draft. While it is wrong or not yet solved, another subject stands in. */
export function useSubject(draft: Draft) {
  const { tiles, target, rules, source, working, show } = draft;
  const { puzzle, faults } = useMemo(() => readPuzzle({ tiles, target }, rules), [tiles, target, rules]);
  const { answer: solutions, failure } = useAnswer('allSolutions', puzzle && [puzzle]);
  const verdict = useMemo(
    () => (puzzle && working.trim() ? checkWorking(puzzle, working) : undefined),
    [puzzle, working],
  );
  const solutionFault = failure?.message ?? (solutions && faultInChoice(draft.solution, solutions.length));
  const solution = solutionFault ? undefined : numberIn(draft.solution);

  const isDeal = show === 'deal';
  const dealt = useMemo(() => puzzle && { puzzle, steps: 0 }, [puzzle]);
  const typed = useMemo((): Subject | undefined => {
    if (!puzzle || !verdict) return undefined;
    if (verdict.valid) return { ...solved(puzzle, verdict.expression), working };
    const slip = slipIn(puzzle, working);
    return slip && { puzzle, working, slip: true, steps: slip.forks.length };
  }, [verdict]);
  const found = useMemo(
    () =>
      puzzle &&
      solutions &&
      (solution ? { ...solved(puzzle, solutions[solution - 1].expression), solution } : undefined),
    [puzzle, solutions, solution],
  );

  const first = useMemo(
    () => puzzle && solutions?.[0] && { ...solved(puzzle, solutions[0].expression), solution: 1 },
    [puzzle, solutions],
  );

  /** The last good picture stays through a typing error, but not once the tiles and target are those of another puzzle. */
  function standIn(before?: Subject): Subject | undefined {
    if (!puzzle) return before ?? opening();
    const isSamePuzzle = before?.puzzle === puzzle;
    if (source === 'working') return isSamePuzzle && before.working && working.trim() ? before : dealt;
    if (!solutions && !failure) return before;
    return isSamePuzzle && before.solution ? before : (first ?? dealt);
  }

  const last = useRef<{ dealt?: Subject; worked?: Subject }>({}).current;
  const worked = source === 'working' ? typed : found;
  last.worked = worked ?? standIn(last.worked);
  last.dealt = dealt ?? last.dealt ?? { puzzle: last.worked?.puzzle, steps: 0 };
  const arithmetic = useArithmetic(draft.expression);
  const isArithmetic = draft.topic === 'arithmetic';
  const subject = isArithmetic ? arithmetic.subject : isDeal ? last.dealt : last.worked;
  return {
    subject,
    isStandIn: isArithmetic ? Boolean(arithmetic.fault) : !(isDeal ? dealt : worked),
    faults: { ...faults, solution: solutionFault },
    arithmeticFault: arithmetic.fault,
    solutions,
    verdict,
    failure,
    chosen: solution ?? last.worked?.solution ?? 1,
  };
}

function useArithmetic(text: string): { subject: Subject; fault?: Fault } {
  const subjectOf = (arithmetic: string): Subject => ({
    arithmetic,
    steps: forksOf(readArithmetic(arithmetic)).length,
  });
  const read = useMemo(() => attempt(() => subjectOf(text)), [text]);
  const last = useRef<Subject | undefined>(undefined);
  last.current = read instanceof Fault ? (last.current ?? subjectOf(OPENING.expression)) : read;
  return { subject: last.current, fault: read instanceof Fault ? read : undefined };
}

function faultInChoice(text: string, count: number): string | undefined {
  if (count === 0)
    return 'These tiles cannot make the target, so there is no solution to draw. Change one, or roll a deal.';
  const number = numberIn(text);
  if (Number.isInteger(number) && number >= 1 && number <= count) return undefined;
  return `Choose a solution from 1 to ${count.toLocaleString('en')}${text.trim() ? `, not ${quote(text)}` : ''}.`;
}

function opening(): Subject {
  const puzzle = readPuzzle(OPENING, OPENING.rules).puzzle as Puzzle;
  return { ...solved(puzzle, (solve(puzzle) as Solution).expression), solution: 1 };
}
