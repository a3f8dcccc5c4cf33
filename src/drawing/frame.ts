import { describe, TurtleboardError } from '../error.ts';
import { frozenAt } from './moment.ts';
import { markChecked, sceneOf } from './parse.ts';
import { type Drawing, type Node, type Scene, tracksOf } from './scene.ts';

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
  checkSeconds('frameAt', seconds);
  return seconds >= scene.duration ? scene : markChecked(frozenAt(scene, Math.max(0, seconds)));
}

export function checkSeconds(call: string, seconds: unknown): number {
  if (typeof seconds === 'number' && !Number.isNaN(seconds)) return seconds;
  throw new TurtleboardError('bad-argument', `${call}() needs a time in seconds, but got ${describe(seconds)}.`);
}

/** The drawing, played faster if it would take more than so many seconds. */
export function limitDuration(drawing: Drawing, seconds: number): Drawing {
  const scene = sceneOf(drawing, 'draw');
  if (scene.duration <= seconds) return drawing;
  return markChecked(retimed(scene, (time) => (time / scene.duration) * seconds));
}

function retimed(scene: Scene, sooner: (time: number) => number): Scene {
  const span = <Span extends { start: number; end: number }>(old: Span): Span => ({
    ...old,
    start: sooner(old.start),
    end: sooner(old.end),
  });
  function node(old: Node): Node {
    const removal = old.until === undefined ? {} : { until: sooner(old.until) };
    if (old.kind === 'group') {
      const tracks = old.tracks && Object.fromEntries(tracksOf(old).map(([key, tweens]) => [key, tweens.map(span)]));
      return { ...old, ...removal, ...(tracks && { tracks }), children: old.children.map(node) };
    }
    const leaf = { ...old, ...removal, at: sooner(old.at) };
    if (leaf.kind === 'stroke' && leaf.times) leaf.times = leaf.times.map(sooner);
    if (leaf.kind === 'placed' && leaf.plays) leaf.plays = sooner(leaf.plays);
    return leaf;
  }
  return {
    ...scene,
    duration: sooner(scene.duration),
    markers: scene.markers.map(({ name, time }) => ({ name, time: sooner(time) })),
    nodes: scene.nodes.map(node),
    symbols: scene.symbols.map((symbol) => retimed(symbol, sooner)),
    trails: scene.trails.map((trail) => trail.map(span)),
    ...(scene.calls && { calls: scene.calls.map(span) }),
  };
}
