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
  slip,
  ...stage
}: Props & Pick<SolutionOptions, 'working' | 'layout' | 'slip'>) {
  const drawing = useMemo(
    () => drawSolution(puzzle, { working, layout, slip }),
    [JSON.stringify(puzzle), working, layout, slip],
  );
  return <Stage drawing={drawing} {...stage} />;
}
