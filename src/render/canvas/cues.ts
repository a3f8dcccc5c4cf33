import { spansOf } from '../../drawing/moment.ts';
import { alphaOf, isBlend, isSamePaint, type Paint } from '../../drawing/paint.ts';
import type { Node } from '../../drawing/scene.ts';
import { needsMask } from './painter.ts';

/** Something that is painted as a whole, and the spans of time in which its look changes. */
export interface Cue {
  node: Node;
  spans: [start: number, end: number][];
}

/** In paint order. A group that never moves is opened up, so that what is finished in it need not be painted again. */
export function cuesOf(node: Node): Cue[] {
  if (node.kind !== 'group' || node.tracks || node.pose.opacity < 1 || needsMask(node.clip)) {
    return [{ node, spans: spansOf(node) }];
  }
  const going = spansOf({ ...node, children: [] });
  return node.children
    .flatMap(cuesOf)
    .map((cue) => ({ node: { ...node, children: [cue.node] }, spans: cue.spans.concat(going) }));
}

/**
 * Turtles that walk together lie one above another, so what one has finished would wait on the line that another is
 * still drawing. Neighbors of one solid color look the same in any order, and are put in the order that they finish.
 */
export function inOrderOfTime(cues: Cue[]): Cue[] {
  const paintOf = ({ node }: Cue): Paint | false =>
    'paint' in node && !isBlend(node.paint) && alphaOf(node.paint) === 1 && node.paint;
  const runs: Cue[][] = [];
  let last: Paint | false = false;
  for (const cue of cues) {
    const paint = paintOf(cue);
    if (!paint || !last || !isSamePaint(paint, last)) runs.push([]);
    runs[runs.length - 1].push(cue);
    last = paint;
  }
  return runs.flatMap((run) => run.sort((a, b) => a.spans[0][1] - b.spans[0][1]));
}

/** From when until when a cue looks as it does at `time`. That ends at `time` itself if it is changing then. */
export function stillness({ spans }: Cue, time: number): { from: number; until: number } {
  let [from, until] = [0, Infinity];
  for (const [start, end] of spans) {
    if (end <= time) from = Math.max(from, end);
    else until = Math.min(until, Math.max(start, time));
  }
  return { from, until };
}
