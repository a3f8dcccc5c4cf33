import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { drawSolution, type Layout } from '../../diagrams/solution.ts';
import type { Palette } from '../../drawing/palette.ts';
import type { Expression } from '../../numbers/expression.ts';
import type { Puzzle } from '../../numbers/puzzle.ts';
import type { Player } from '../../player/player.ts';
import { Stage } from '../ui/player/stage.tsx';
import { timeOfStep } from '../ui/player/steps.ts';
import { mayMove } from '../ui/preferences.ts';

/** How many steps are on show, and whether the last of them is played. Each new object is followed. */
export interface Place {
  step: number;
  plays: boolean;
}

interface Props {
  puzzle: Puzzle;
  working: Expression;
  layout: Layout;
  palette?: Palette;
  place: Place;
}

/** A solution, drawn as far as a step. */
export function WalkthroughPicture({ puzzle, working, layout, palette, place }: Props) {
  const [player, setPlayer] = useState<Player>();
  const subject = JSON.stringify([puzzle, working, layout]);
  const drawing = useMemo(() => drawSolution(puzzle, { working, layout }), [subject]);
  const followed = useRef(place);

  useLayoutEffect(() => {
    if (!player) return;
    const plays = place.plays && place !== followed.current && mayMove();
    followed.current = place;
    player.pause();
    player.seek(timeOfStep(drawing, plays ? place.step - 1 : place.step));
    if (plays) player.play(timeOfStep(drawing, place.step));
  }, [player, drawing, place, palette]);

  return <Stage drawing={drawing} palette={palette} onPlayer={setPlayer} />;
}
