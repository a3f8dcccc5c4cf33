import { describe, TurtleboardError } from '../error.ts';
import { frozenAt } from './moment.ts';
import { sceneOf, trusted } from './parse.ts';
import type { Drawing } from './scene.ts';

/**
 * How long a drawing takes to play, in seconds.
 *
 * @example
 * duration(draw((t) => t.wait(2))); // 2
 */
export function duration(drawing: Drawing): number {
  return sceneOf(drawing, 'duration').duration;
}

/**
 * The picture as it stands after so many seconds. From its duration on, that is the drawing itself.
 *
 * @example
 * toSVG(frameAt(game, duration(game) / 2));
 */
export function frameAt(drawing: Drawing, seconds: number): Drawing {
  const scene = sceneOf(drawing, 'frameAt');
  if (typeof seconds !== 'number' || Number.isNaN(seconds)) {
    throw new TurtleboardError('bad-argument', `frameAt() needs a time in seconds, but got ${describe(seconds)}.`);
  }
  return seconds >= scene.duration ? scene : trusted(frozenAt(scene, Math.max(0, seconds)));
}
