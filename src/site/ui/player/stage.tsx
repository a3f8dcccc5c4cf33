import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { duration } from '../../../drawing/frame.ts';
import type { Palette } from '../../../drawing/palette.ts';
import { type Drawing, INSTANT, stepAt } from '../../../drawing/scene.ts';
import { watch } from '../../../player/controls.ts';
import { mount } from '../../../player/mount.ts';
import type { Player } from '../../../player/player.ts';
import { mayMove, usePalette } from '../preferences.ts';

/** Where a drawing is taken up: after so many markers, and then played or held. */
export interface Cue {
  step: number;
  plays: boolean;
  /** The step at which playing stops, if that is before the end. */
  until?: number;
}

export const FROM_START: Cue = { step: 0, plays: true };
export const STILL: Cue = { step: Infinity, plays: false };

export interface StageProps {
  drawing: Drawing;
  /** Followed whenever it or the drawing is a new object. */
  cue?: Cue;
  /** The page's own unless given. */
  palette?: Palette;
  onPlayer?(player: Player): void;
}

/** A drawing on the page. */
export function Stage({ drawing, cue = STILL, palette: chosen, onPlayer }: StageProps) {
  const element = useRef<HTMLDivElement>(null);
  const mounted = useRef<Player | undefined>(undefined);
  const pagePalette = usePalette();
  const palette = chosen ?? pagePalette;
  const stopTime = cue.until === undefined ? undefined : timeOfStep(drawing, cue.until);

  useLayoutEffect(() => {
    const player = mounted.current;
    if (!player) return;
    const { time, playing } = player;
    player.show(drawing, { palette });
    player.seek(time);
    if (playing) player.play(stopTime);
  }, [palette]);

  useLayoutEffect(() => {
    const options = { palette, animated: false };
    if (mounted.current) mounted.current.show(drawing, options);
    else mounted.current = mount(element.current as HTMLElement, drawing, options);
    const player = mounted.current;
    // The next step has begun, even if it is paused before its first frame.
    const time = timeOfStep(drawing, cue.step) + (cue.plays ? INSTANT : 0);
    if (!cue.plays || mayMove()) player.seek(time);
    if (cue.plays && player.time < duration(drawing)) player.play(stopTime);
    onPlayer?.(player);
  }, [drawing, cue]);

  useLayoutEffect(() => () => mounted.current?.destroy(), []);

  return <div class="stage" ref={element} />;
}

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
