import { sceneOf, trusted } from './parse.ts';
import { type Drawing, type Node, type Scene, tracksOf } from './scene.ts';

/** The drawing, played faster if it would take more than so many seconds. */
export function hurried(drawing: Drawing, seconds: number): Drawing {
  const scene = sceneOf(drawing, 'draw');
  if (scene.duration <= seconds) return drawing;
  return trusted(retimed(scene, (time) => (time / scene.duration) * seconds));
}

function retimed(scene: Scene, sooner: (time: number) => number): Scene {
  const span = <Span extends { start: number; end: number }>(old: Span): Span => ({
    ...old,
    start: sooner(old.start),
    end: sooner(old.end),
  });
  function node(old: Node): Node {
    const going = old.until === undefined ? {} : { until: sooner(old.until) };
    if (old.kind === 'group') {
      const tracks = old.tracks && Object.fromEntries(tracksOf(old).map(([key, tweens]) => [key, tweens.map(span)]));
      return { ...old, ...going, ...(tracks && { tracks }), children: old.children.map(node) };
    }
    const leaf = { ...old, ...going, at: sooner(old.at) };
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
