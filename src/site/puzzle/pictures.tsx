import { useMemo } from 'preact/hooks';
import { drawDeal } from '../../diagrams/deal.ts';
import { drawSolution, type SolutionOptions } from '../../diagrams/solution.ts';
import type { Puzzle } from '../../numbers/puzzle.ts';
import { Stage, type StageProps } from '../ui/player/stage.tsx';

type Props = Omit<StageProps, 'drawing'> & { puzzle: Puzzle };

export function DealPicture({ puzzle, ...stage }: Props) {
  const drawing = useMemo(() => drawDeal(puzzle), [JSON.stringify(puzzle)]);
  return <Stage drawing={drawing} {...stage} />;
}

export function SolutionPicture({
  puzzle,
  working,
  layout,
  ...stage
}: Props & Pick<SolutionOptions, 'working' | 'layout'>) {
  const drawing = useMemo(() => drawSolution(puzzle, { working, layout }), [JSON.stringify(puzzle), working, layout]);
  return <Stage drawing={drawing} {...stage} />;
}
