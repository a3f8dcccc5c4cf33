import { useLayoutEffect, useState } from 'preact/hooks';
import { duration } from '../../../drawing/frame.ts';
import { type Drawing, stepAt } from '../../../drawing/scene.ts';
import { watch } from '../../../player/controls.ts';
import type { Player } from '../../../player/player.ts';

/** Step 0 is the start, and any step past the last marker is the end. */
export function timeOfStep(drawing: Drawing, step: number): number {
  return step === 0 ? 0 : (drawing.markers[step - 1]?.time ?? duration(drawing));
}

/** The steps that are over by a time, and the one that is under way. */
export function stepsBegun(drawing: Drawing, time: number): number {
  const step = stepAt(drawing, time);
  return time > timeOfStep(drawing, step) ? Math.min(step + 1, drawing.markers.length) : step;
}

/** Something read from a player. The component renders again only when that value changes. */
export function usePlayerValue<Value>(player: Player | undefined, read: (player: Player) => Value): Value | undefined {
  const [, setRenders] = useState(0);
  const value = player && read(player);
  useLayoutEffect(() => {
    if (!player) return;
    const check = () => read(player) !== value && setRenders((count) => count + 1);
    check();
    return watch(player, check);
  });
  return value;
}
