import { type Node, tracksOf } from '../../drawing/scene.ts';

/** Something that is painted as a whole, and the spans of time in which its look changes. */
export interface Cue {
  node: Node;
  spans: [start: number, end: number][];
  /** When the last span ends. */
  settles: number;
}

/** In paint order. A group that never moves is opened up, so that what is finished in it need not be painted again. */
export function cuesOf(node: Node): Cue[] {
  if (node.kind === 'group' && !node.tracks && node.pose.opacity === 1) {
    return node.children.flatMap(cuesOf).map((cue) => ({ ...cue, node: { ...node, children: [cue.node] } }));
  }
  const spans = spansOf(node);
  return [{ node, spans, settles: spans.reduce((last, [, end]) => Math.max(last, end), 0) }];
}

function spansOf(node: Node): Cue['spans'] {
  if (node.kind !== 'group') return [[node.at, (node.kind === 'stroke' && node.times?.at(-1)) || node.at]];
  const moves = tracksOf(node).flatMap(([, tweens]) => tweens.map(({ start, end }): [number, number] => [start, end]));
  return [...moves, ...node.children.flatMap(spansOf)];
}

/** The first moment, from `time` on, at which a cue changes. It is `time` itself if it is changing then. */
export function nextChange({ spans }: Cue, time: number): number {
  return spans.reduce((next, [start, end]) => (end > time ? Math.min(next, Math.max(start, time)) : next), Infinity);
}
