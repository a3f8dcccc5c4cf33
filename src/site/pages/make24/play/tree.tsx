import { type Expression, formatExpression } from '../../../../numbers/expression.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import { SolutionPicture } from '../../../puzzle/pictures.tsx';

/** A way to 24 as a tree, under its expression. */
export function Tree({ puzzle, expression, label }: { puzzle: Puzzle; expression: Expression; label: string }) {
  return (
    <figure class="frame m24-tree">
      <figcaption>
        <span class="hint">{label}</span> <b>{formatExpression(expression)}</b>
      </figcaption>
      <SolutionPicture puzzle={puzzle} working={expression} />
    </figure>
  );
}
