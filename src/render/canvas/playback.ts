import { nodesAt } from '../../drawing/frame.ts';
import { IDENTITY } from '../../drawing/matrix.ts';
import type { Settle } from '../../drawing/palette.ts';
import type { Node, Scene } from '../../drawing/scene.ts';
import { spriteAt } from '../../drawing/sprite.ts';
import { type Cue, cuesOf, nextChange } from './cues.ts';
import { type Backend, type Context, Painter } from './painter.ts';

/** A canvas that holds the first `count` cues as they look from one time until another. */
interface Layer {
  painter: Painter;
  count: number;
  from: number;
  until: number;
}

/**
 * Paints a scene's frames, each at the cost of what is changing in it.
 *
 * The bottom layer holds the cues that are finished for good. The one above holds those that are only at rest: say, the
 * lines of a shape whose fill has yet to slip in under them. When that happens only the upper layer is painted again.
 */
export class Playback {
  #scene: Scene;
  readonly #newPainter: (context?: Context) => Painter;
  readonly #backend: Backend;
  readonly #cues: Cue[] = [];
  /** For each cue, the first moment at which it or any above it appears. */
  readonly #firstSeen: number[] = [];
  #nodesCued = 0;
  #bottom?: Layer;
  #hasPainted = false;
  #resting?: Layer;

  constructor(scene: Scene, width: number, height: number, settle: Settle, backend: Backend) {
    this.#scene = scene;
    this.#backend = backend;
    this.#newPainter = (context = backend.newContext(width, height)) =>
      new Painter(context, width, height, settle, backend);

    this.grow(scene);
  }

  get #finished(): Layer {
    this.#bottom ??= { painter: this.#newPainter(), count: 0, from: Infinity, until: Infinity };
    return this.#bottom;
  }

  /** Takes a scene that is the last one with more on top. */
  grow(scene: Scene): void {
    this.#scene = scene;
    for (; this.#nodesCued < scene.nodes.length; this.#nodesCued++) {
      for (const cue of cuesOf(scene.nodes[this.#nodesCued])) {
        const seen = cue.spans.reduce((first, [start]) => Math.min(first, start), Infinity);
        let i = this.#cues.push(cue) - 1;
        do this.#firstSeen[i--] = seen;
        while (this.#firstSeen[i] > seen);
      }
    }
  }

  /** Paints the frame at `time` on a clear canvas. */
  paint(context: Context, seconds: number): void {
    const time = Math.min(seconds, this.#scene.duration);
    // A still picture may never be painted again, so it is not worth a layer.
    const isOnlyStill = !this.#hasPainted && time === this.#scene.duration;
    this.#hasPainted = true;
    if (isOnlyStill) {
      this.#newPainter(context).scene(this.#scene);
      return;
    }
    this.#finishUpTo(time);
    const layer = this.#restUpTo(time);
    const changing: Node[] = [];
    for (let i = layer.count; this.#firstSeen[i] <= time; i++) changing.push(this.#cues[i].node);
    const sprite = spriteAt(this.#scene.trail, time);
    this.#copy(layer, context);
    this.#newPainter(context).over(this.#scene, [...nodesAt(changing, time), ...(sprite ? [sprite] : [])]);
  }

  /** Gives the layers' memory back at once; some browsers would otherwise keep it for a long time. */
  free(): void {
    for (const layer of [this.#bottom, this.#resting]) {
      if (layer) Object.assign(layer.painter.context.canvas, { width: 0, height: 0 });
    }
  }

  #finishUpTo(time: number): void {
    const layer = this.#finished;
    if (time < layer.from) {
      layer.painter.clear();
      layer.painter.scene(this.#scene, []);
      Object.assign(layer, { count: 0, from: 0 });
    }
    const nodes: Node[] = [];
    for (; this.#cues[layer.count]?.settles <= time; layer.count++) {
      nodes.push(this.#cues[layer.count].node);
      layer.from = Math.max(layer.from, this.#cues[layer.count].settles);
    }
    layer.painter.over(this.#scene, nodes);
  }

  /** Gives the highest layer that is good for this time. */
  #restUpTo(time: number): Layer {
    const last = this.#resting;
    const below =
      last && last.count > this.#finished.count && time >= last.from && time < last.until ? last : this.#finished;
    let { count, until } = below;
    const nodes: Node[] = [];
    for (; this.#firstSeen[count] <= time; count++) {
      const change = nextChange(this.#cues[count], time);
      if (change === time) break;
      until = Math.min(until, change);
      nodes.push(this.#cues[count].node);
    }
    if (nodes.length === 0) return below;
    const painter = last?.painter ?? this.#newPainter();
    if (below !== last) {
      painter.clear();
      this.#copy(below, painter.context);
    }
    painter.over(this.#scene, nodesAt(nodes, time));
    this.#resting = { painter, count, from: time, until };
    return this.#resting;
  }

  #copy(layer: Layer, onto: Context): void {
    onto.setTransform(...IDENTITY);
    this.#backend.stamp(onto, layer.painter.context, 0, 0);
  }
}
