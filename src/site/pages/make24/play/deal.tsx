import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { drawDeal } from '../../../../diagrams/deal.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import type { Player } from '../../../../player/player.ts';
import { Button } from '../../../ui/icon.tsx';
import { FROM_START, Stage } from '../../../ui/player/stage.tsx';
import { timeOfStep } from '../../../ui/player/steps.ts';
import { Key } from './key.tsx';

/** The cards being dealt. It ends while they are face down, so that nobody sees them before the clock starts. */
export function Deal({ puzzle, onDone }: { puzzle: Puzzle; onDone(): void }) {
  const drawing = useMemo(() => drawDeal(puzzle), [puzzle]);
  const [player, setPlayer] = useState<Player>();
  useLayoutEffect(() => player?.on('time', (time) => time >= timeOfStep(drawing, 1) && onDone()), [player]);
  return (
    <Button class="m24-deal" onClick={onDone}>
      <div class="frame" aria-hidden="true">
        <Stage drawing={drawing} cue={FROM_START} onPlayer={setPlayer} />
      </div>
      <span>
        Skip the deal <Key name="Space" />
      </span>
    </Button>
  );
}
