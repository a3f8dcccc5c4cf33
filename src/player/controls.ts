import { duration } from '../drawing/frame.ts';
import type { Drawing } from '../drawing/scene.ts';
import type { Player } from './player.ts';

/** A position slider runs from 0 to this. */
export const NOTCHES = 1000;

/** What a bar's buttons, slider and keys do. Keys go by their `KeyboardEvent.key` in small letters. */
export function controlsOf(player: Player | undefined, drawing: Drawing, onStep?: () => void) {
  function step(direction: 1 | -1): void {
    player?.step(direction);
    onStep?.();
  }
  function holdAt(notch: number): void {
    player?.pause();
    player?.seek((notch / NOTCHES) * duration(drawing));
  }
  const toggle = () => (player?.playing ? player.pause() : player?.play());
  const [back, forward] = [() => step(-1), () => step(1)];
  const keys = { arrowleft: back, arrowright: forward, home: () => holdAt(0), end: () => holdAt(NOTCHES) };
  return { toggle, back, forward, holdAt, keys };
}

/** Calls the listener whenever the player moves, starts or stops. Gives a function that ends this. */
export function watch(player: Player, listener: () => void): () => void {
  const stops = (['time', 'play', 'pause'] as const).map((event) => player.on(event, listener));
  return () => {
    for (const stop of stops) stop();
  };
}

/** How much of a drawing has been played by a time, from 0 to 1. */
export function shareAt(drawing: Drawing, time: number): number {
  return duration(drawing) > 0 ? time / duration(drawing) : 0;
}
