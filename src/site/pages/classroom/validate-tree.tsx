import { useMemo } from 'preact/hooks';
import type { Palette } from '../../../drawing/palette.ts';
import { type Expression, formatExpression } from '../../../numbers/expression.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { sameSolution } from '../../../numbers/same-solution.ts';
import type { Solution } from '../../../numbers/solve.ts';
import { SolutionPicture } from '../../puzzle/pictures.tsx';
import { FailureAlert } from '../../puzzle/solver/failure.tsx';
import { useAnswer } from '../../puzzle/solver/use-answer.ts';

interface Props {
  puzzle: Puzzle;
  /** Missing while the working is empty or has a fault. */
  expression?: Expression;
  palette: Palette;
}

/** A pupil's method as a tree, and which of the listed solutions it is. */
export function MethodTree({ puzzle, expression, palette }: Props) {
  const { answer: solutions, failure } = useAnswer('allSolutions', [puzzle]);
  const match = useMemo(() => expression && solutions && matchInWords(expression, solutions), [expression, solutions]);
  return (
    <div class="validate-tree">
      <div class="frame">
        {expression ? (
          <SolutionPicture puzzle={puzzle} working={expression} palette={palette} />
        ) : (
          <p class="hint">A legal step starts the tree.</p>
        )}
      </div>
      {failure ? <FailureAlert failure={failure} /> : <p role="status">{match}</p>}
    </div>
  );
}

function matchInWords(expression: Expression, solutions: Solution[]) {
  const match = sameSolution(expression, solutions);
  if (match === 'unlisted') return 'This is legal so far, but it is not one of the listed solutions.';
  if (match === 'padded') return 'This is legal, but padded: fewer tiles make the same number, so it is not listed.';
  return (
    <>
      The same as solution {match + 1} of {solutions.length.toLocaleString('en')}:{' '}
      <b>{formatExpression(solutions[match].expression)}</b>
    </>
  );
}
