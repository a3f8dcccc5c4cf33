import { useMemo } from 'preact/hooks';
import { drawSolution } from '../../../../diagrams/solution.ts';
import { type Expression, formatExpression } from '../../../../numbers/expression.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import { Stage } from '../../../ui/player/stage.tsx';

/** A way to 24 as a tree, under its expression. */
export function Tree({ puzzle, expression, label }: { puzzle: Puzzle; expression: Expression; label: string }) {
  const drawing = useMemo(() => drawSolution(puzzle, { working: expression }), [puzzle, expression]);
  return (
    <figure class="frame m24-tree">
      <figcaption>
        <span class="hint">{label}</span> <b>{formatExpression(expression)}</b>
      </figcaption>
      <Stage drawing={drawing} />
    </figure>
  );
}
