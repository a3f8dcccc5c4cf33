import type { Paint } from '../drawing/color.ts';
import { LINE, MOVE, type Path, SPAN } from '../drawing/path.ts';
import type { Leaf, Node, Stroke } from '../drawing/scene.ts';
import type { Recorder } from './recorder.ts';

/** A long line is kept in pieces: a canvas strokes those faster, and a playing frame repaints only the last. */
const LONGEST_STROKE = 128 * SPAN[LINE];

/** A fill that has begun and not ended. Nothing of it is in the drawing until it ends. */
export class OpenFill {
  /** For each list of nodes, where the fill goes, so that it lies under every line drawn since it began. */
  readonly #places = new Map<Node[], { index: number; outlines: Path[] }>();
  /** Its stack says where the fill began, for the error if it never ends. */
  origin?: Error;

  constructor(nodes: Node[]) {
    this.#places.set(nodes, { index: nodes.length, outlines: [] });
  }

  /** Each outline is filled by itself, so two shapes that overlap leave no hole. */
  beginOutline(nodes: Node[], x: number, y: number): Path {
    const place = this.#places.get(nodes) ?? { index: 0, outlines: [] };
    const outline = [MOVE, x, y];
    this.#places.set(nodes, place);
    place.outlines.push(outline);
    return outline;
  }

  hasArea(): boolean {
    return [...this.#places.values()].some(({ outlines }) => outlines.some(canHaveArea));
  }

  end(color: Paint, recorder: Recorder): void {
    const stamp = recorder.stamp();
    for (const [nodes, { index, outlines }] of this.#places) {
      const above = nodes.splice(index);
      for (const path of outlines.filter(canHaveArea)) nodes.push({ kind: 'fill', ...stamp, color, path });
      for (const node of above) nodes.push(node);
      if (nodes === recorder.nodes) recorder.firstRewritten = Math.min(recorder.firstRewritten, index);
    }
  }
}

function canHaveArea(outline: Path): boolean {
  return outline.length > SPAN[MOVE] + SPAN[LINE];
}

/** Turns segments into strokes and the outlines of fills, in one list of nodes and its coordinates. */
export class Ink {
  readonly recorder: Recorder;
  readonly nodes: Node[];
  /** How many groups and clips the nodes lie in. */
  readonly depth: number;
  fill?: OpenFill;
  #outline?: Path;
  #stroke?: Stroke;
  #strokeSegments = 0;

  constructor(recorder: Recorder, nodes: Node[], fill?: OpenFill, depth = 0) {
    this.recorder = recorder;
    this.nodes = nodes;
    this.fill = fill;
    this.depth = depth;
  }

  /** The next segment starts a stroke of its own. */
  breakStroke(): void {
    this.#stroke = undefined;
  }

  /** The next segment does not start where the last one ended. */
  jump(): void {
    this.#stroke = this.#outline = undefined;
  }

  get isStroking(): boolean {
    return this.#stroke !== undefined;
  }

  add(node: Leaf): void {
    this.breakStroke();
    this.nodes.push(node);
  }

  addToFill(x: number, y: number, segment: Path): void {
    if (!this.fill) return;
    this.#outline ??= this.fill.beginOutline(this.nodes, x, y);
    for (const value of segment) this.#outline.push(value);
  }

  /** Draws `segment` from (x, y), starting now. */
  addToStroke(x: number, y: number, segment: Path, color: Paint, size: number, seconds: number): void {
    const { time, locate } = this.recorder;
    let stroke = this.#stroke;
    // Where two pieces of a see-through line met, there would be a darker spot.
    const isFull = stroke !== undefined && stroke.path.length > LONGEST_STROKE && color.length < '#rrggbbaa'.length;
    if (!stroke || isFull || stroke.color !== color || stroke.size !== size) {
      stroke = { kind: 'stroke', at: time, color, size, path: [MOVE, x, y] };
      this.nodes.push(stroke);
      this.#stroke = stroke;
      this.#strokeSegments = 0;
    }
    for (let i = 0; i < segment.length; i++) stroke.path.push(segment[i]);
    if (stroke.times || time + seconds > stroke.at) {
      stroke.times ??= new Array(2 * this.#strokeSegments).fill(stroke.at);
      stroke.times.push(time, time + seconds);
    }
    if (locate) {
      stroke.lines ??= [];
      stroke.lines.push(locate() ?? 0);
    }
    this.#strokeSegments++;
  }
}
