import { type Box, join, overlap } from '../../drawing/box.ts';
import { nodesAt } from '../../drawing/moment.ts';
import { partsOf } from '../../drawing/parts.ts';
import type { Node, Scene } from '../../drawing/scene.ts';
import { spritesAt } from '../../drawing/sprite.ts';
import type { Cue } from '../canvas/cues.ts';
import { fitted } from '../canvas/painter.ts';
import { hasPixels, reachOf } from '../canvas/reach.ts';

/** Each box is painted and read by itself, so more than this are better joined. */
const MOST_BOXES = 12;

interface Change {
  node: Node;
  start: number;
  end: number;
}

/** Follows a scene forward in time, and says which pixels of a canvas that it fills may have changed. */
export class Changes {
  readonly #scene: Scene;
  readonly #canvas: Box;
  /** The latest first. */
  readonly #toCome: Change[];
  #going: Change[] = [];

  constructor(scene: Scene, cues: readonly Cue[], canvas: Box) {
    this.#scene = scene;
    this.#canvas = canvas;
    this.#toCome = cues.flatMap(({ node, spans }) => spans.map(([start, end]) => ({ node, start, end })));
    this.#toCome.sort((a, b) => b.start - a.start);
  }

  /** No two of the boxes overlap. `from` is never earlier than in the last call. */
  between(from: number, to: number): Box[] {
    const [scene, canvas] = [this.#scene, this.#canvas];
    while ((this.#toCome.at(-1)?.start ?? Infinity) <= to) this.#going.push(this.#toCome.pop() as Change);
    this.#going = this.#going.filter(({ end }) => end > from);
    // A growing line is taken whole. Cut at a box's edge, it would be shaded a little differently in each frame.
    const nodes = [...new Set(this.#going.map(({ node }) => node))];
    const looks = [from, to].flatMap((time) => nodesAt(nodes, time).concat(spritesAt(scene, time)));
    const view = fitted(scene, canvas.right, canvas.top);
    return partsOf(looks, scene)
      .map((part) => reachOf(part, view, canvas))
      .filter(hasPixels)
      .reduce(withBox, []);
  }
}

/** Adds a box to some that lie apart, and keeps them so. */
function withBox(boxes: Box[], box: Box): Box[] {
  const met = boxes.length < MOST_BOXES ? boxes.filter((other) => hasPixels(overlap(other, box))) : boxes;
  if (met.length === 0) return [...boxes, box];
  const others = boxes.filter((other) => !met.includes(other));
  return withBox(others, met.reduce(join, box));
}
