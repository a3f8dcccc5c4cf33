import type { Box } from '../../drawing/box.ts';
import { IDENTITY } from '../../drawing/matrix.ts';
import { nodesAt, spansOf } from '../../drawing/moment.ts';
import { alphaOf, isGradient, isSamePaint, type Paint } from '../../drawing/paint.ts';
import type { ResolveColor } from '../../drawing/palette.ts';
import type { Node, Scene } from '../../drawing/scene.ts';
import { SPRITE_REACH, spritesAt } from '../../drawing/sprite.ts';
import { type Backend, type Context, needsMask, Painter } from './painter.ts';
import { rectangleOf } from './reach.ts';

/** A canvas that holds the first `count` cues as they look from one time until another. */
interface Cache {
  painter: Painter;
  count: number;
  from: number;
  until: number;
}

const MOST_CACHES = 4;

/** More than this are copied from one picture of a turtle, which is a little less sharp and much quicker. */
const FEW_TURTLES = 20;

/**
 * Paints a scene's frames, each at the cost of what is changing in it.
 *
 * The bottom cache holds the cues that are finished for good. Each one above holds more of them, and is good for a
 * shorter time: say, until a fill slips in under its lines, or a group is removed. Only that one is then repainted.
 */
export class Playback {
  #scene: Scene;
  readonly #newPainter: (context?: Context) => Painter;
  readonly #backend: Backend;
  readonly #cues: Cue[] = [];
  /** For each cue, the first moment at which it or any above it appears. */
  readonly #firstSeen: number[] = [];
  #nodesCued = 0;
  #hasPainted = false;
  readonly #caches: Cache[] = [];
  /** Each place in the stack of caches keeps its canvas. */
  readonly #painters: Painter[] = [];

  constructor(scene: Scene, width: number, height: number, resolveColor: ResolveColor, backend: Backend) {
    this.#scene = scene;
    this.#backend = backend;
    this.#newPainter = (context = backend.newContext(width, height)) =>
      new Painter(context, width, height, resolveColor, backend);
  }

  /** Takes a scene that is the last one with more on top. */
  grow(scene: Scene): void {
    this.#scene = scene;
  }

  /** In paint order. */
  get cues(): readonly Cue[] {
    this.#cueNewNodes();
    return this.#cues;
  }

  /** Paints the frame at a time over what a canvas holds. With `within`, only the pixels in those boxes are right. */
  paint(context: Context, seconds: number, within?: readonly Box[]): void {
    const scene = this.#scene;
    const time = Math.min(seconds, scene.duration);
    const painter = this.#newPainter(context);
    const changing: Node[] = [];
    // A still picture may never be painted again, so it is not worth a cache.
    if (!this.#hasPainted && time === scene.duration) painter.scene(scene);
    else {
      this.#cueNewNodes();
      const cache = this.#cacheFor(time);
      for (let i = cache.count; this.#firstSeen[i] <= time; i++) changing.push(this.#cues[i].node);
      this.#copy(cache, context, within);
    }
    this.#hasPainted = true;
    const sprites = spritesAt(scene, time);
    painter.over(scene, nodesAt(changing, time), within);
    if (sprites.length > FEW_TURTLES) painter.stampAll(scene, sprites, SPRITE_REACH + 1);
    else painter.over(scene, sprites);
  }

  /** Gives the caches' memory back at once; some browsers would otherwise keep it for a long time. */
  free(): void {
    for (const { context } of this.#painters) Object.assign(context.canvas, { width: 0, height: 0 });
  }

  #cueNewNodes(): void {
    const { nodes, trails } = this.#scene;
    const cues = nodes.slice(this.#nodesCued).flatMap(cuesOf);
    this.#nodesCued = nodes.length;
    for (const cue of trails.length > 1 ? inOrderOfTime(cues) : cues) {
      const seen = cue.spans.reduce((first, [start]) => Math.min(first, start), Infinity);
      let i = this.#cues.push(cue) - 1;
      do this.#firstSeen[i--] = seen;
      while (this.#firstSeen[i] > seen);
    }
  }

  /** Brings the caches up to this time, and gives the top one. */
  #cacheFor(time: number): Cache {
    const caches = this.#caches;
    caches.length = caches.findLastIndex(({ from, until }) => from <= time && time < until) + 1;
    let top = caches.at(-1) ?? this.#addCache();
    const nodes: Node[] = [];
    const flush = (): void => top.painter.over(this.#scene, nodesAt(nodes.splice(0), time));
    while (this.#firstSeen[top.count] <= time) {
      const cue = this.#cues[top.count];
      const { from, until } = unchangedSpan(cue, time);
      if (until === time) break;
      if (until < top.until && caches.length < MOST_CACHES) {
        flush();
        top = this.#addCache(top);
      }
      nodes.push(cue.node);
      [top.from, top.until] = [Math.max(top.from, from), Math.min(top.until, until)];
      top.count++;
    }
    flush();
    return top;
  }

  #addCache(below?: Cache): Cache {
    const painter = this.#painters[this.#caches.length] ?? this.#newPainter();
    this.#painters[this.#caches.length] = painter;
    painter.clear();
    if (below) this.#copy(below, painter.context);
    else painter.scene(this.#scene, []);
    const cache = { count: 0, from: 0, until: Infinity, ...below, painter };
    this.#caches.push(cache);
    return cache;
  }

  #copy(cache: Cache, onto: Context, within?: readonly Box[]): void {
    onto.setTransform(...IDENTITY);
    const { context } = cache.painter;
    if (!within) this.#backend.stamp(onto, context, 0, 0);
    for (const box of within ?? []) onto.drawImage(context.canvas, ...rectangleOf(box), ...rectangleOf(box));
  }
}

/** A cue is a node that is painted as a whole, with the spans of time in which its look changes. */
export interface Cue {
  node: Node;
  spans: [start: number, end: number][];
}

/** In paint order. A group that never moves is opened up, so that what is finished in it need not be painted again. */
function cuesOf(node: Node): Cue[] {
  if (node.kind !== 'group' || node.tracks || node.pose.opacity < 1 || needsMask(node.clip)) {
    return [{ node, spans: spansOf(node) }];
  }
  const removal = spansOf({ ...node, children: [] });
  return node.children
    .flatMap(cuesOf)
    .map((cue) => ({ node: { ...node, children: [cue.node] }, spans: cue.spans.concat(removal) }));
}

/**
 * Turtles that walk together lie one above another, so what one has finished would wait on the line that another is
 * still drawing. Neighbors of one solid color look the same in any order, and are put in the order that they finish.
 */
function inOrderOfTime(cues: Cue[]): Cue[] {
  const paintOf = ({ node }: Cue): Paint | false =>
    'paint' in node && !isGradient(node.paint) && alphaOf(node.paint) === 1 && node.paint;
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
function unchangedSpan({ spans }: Cue, time: number): { from: number; until: number } {
  let [from, until] = [0, Infinity];
  for (const [start, end] of spans) {
    if (end <= time) from = Math.max(from, end);
    else until = Math.min(until, Math.max(start, time));
  }
  return { from, until };
}
