import { IDENTITY, type Matrix, multiply } from '../drawing/matrix.ts';
import { alphaOf, isSamePaint, type Paint } from '../drawing/paint.ts';
import { LINE, MOVE, type Path, SPAN } from '../drawing/path.ts';
import type { Node, Stroke } from '../drawing/scene.ts';
import { fillError, OpenFill, type Outline, type Surface } from './fill.ts';
import type { Recorder, Track } from './recorder.ts';

/** A long line is kept in pieces: a canvas strokes those faster, and a playing frame repaints only the last. */
const LONGEST_STROKE = 128 * SPAN[LINE];

/** The outline that is being walked. A group shares its frame's, since a walk goes on through a group. */
interface OutlineState {
  shared: { home: Surface; outline?: Outline };
  toHome: Matrix;
}

/** Turns one turtle's segments into strokes and the outlines of fills, within one frame and on one surface. */
export class Ink {
  readonly recorder: Recorder;
  readonly track: Track;
  readonly surface: Surface;
  /** The fill that was open when the frame began, which is not this frame's to end, and the state of its outline. */
  readonly #outerFill?: OpenFill;
  readonly #outerState: OutlineState;
  /** The fill that this frame began. */
  ownFill?: OpenFill;
  #outlineState: OutlineState;
  #stroke?: Stroke;
  #strokeSegments = 0;

  constructor(recorder: Recorder, track: Track, surface: Surface, outerFill?: OpenFill, state?: OutlineState) {
    this.recorder = recorder;
    this.track = track;
    this.surface = surface;
    this.#outerFill = outerFill;
    this.#outlineState = this.#outerState = state ?? this.#newState();
  }

  /** The ink of a frame within this one. */
  within(surface = this.surface): Ink {
    return new Ink(this.recorder, this.track, surface, this.fill);
  }

  /** The same for a group, which `matrix` sets on this surface. */
  through(surface: Surface, matrix: Matrix): Ink {
    const { shared, toHome } = this.#outlineState;
    return new Ink(this.recorder, this.track, surface, this.fill, { shared, toHome: multiply(toHome, matrix) });
  }

  get fill(): OpenFill | undefined {
    return this.ownFill ?? this.#outerFill;
  }

  get isStroking(): boolean {
    return this.#stroke !== undefined && this.#stroke.until === undefined;
  }

  /** The next segment starts a stroke of its own. */
  breakStroke(): void {
    this.#stroke = undefined;
  }

  /** The next segment does not start where the last one ended. */
  jump(): void {
    this.#stroke = this.#outlineState.shared.outline = undefined;
  }

  beginFill(): OpenFill {
    if (this.ownFill?.hasArea()) {
      throw fillError(this.ownFill, 'A new fill began while the last one was still open. Call endFill() first.');
    }
    this.dropFill();
    this.recorder.spend(0);
    if (this.#outerState.shared.home === this.surface) this.jump();
    this.ownFill = new OpenFill(this.surface);
    this.recorder.openFills.add(this.ownFill);
    this.#outlineState = this.#newState();
    return this.ownFill;
  }

  /** `paint` is in the whole drawing's coordinates. */
  endFill(paint: Paint, stamp: { at: number; line?: number }): void {
    if (!this.ownFill) return;
    const { recorder, ownFill } = this;
    for (const fill of ownFill.end(paint, stamp)) this.#note(fill);
    recorder.openFills.delete(ownFill);
    this.#stroke = this.ownFill = undefined;
    this.#outlineState = this.#outerState;
  }

  /** Ends this frame's fill, with nothing filled. */
  dropFill(): void {
    this.ownFill?.outlines.splice(0);
    this.endFill({ kind: 'role', role: 'ink' }, { at: 0 });
  }

  add(node: Node): void {
    this.breakStroke();
    this.surface.nodes.push(node);
    this.#note(node);
  }

  addToFill(x: number, y: number, segment: Path): void {
    const { fill, surface } = this;
    if (!fill) return;
    const { shared, toHome } = this.#outlineState;
    shared.outline ??= fill.outlines[fill.outlines.push({ home: shared.home, pieces: [] }) - 1];
    const { pieces } = shared.outline;
    if (pieces.at(-1)?.surface !== surface) pieces.push({ surface, toHome, path: [MOVE, x, y] });
    for (const value of segment) pieces[pieces.length - 1].path.push(value);
  }

  /** Draws `segment` from (x, y), between two times. */
  addToStroke(
    x: number,
    y: number,
    segment: Path,
    paint: Paint,
    size: number,
    start: number,
    end: number,
    line = 0,
  ): void {
    let stroke = this.#stroke;
    if (!stroke || !this.#mayGoOn(stroke, paint, size)) {
      stroke = { kind: 'stroke', at: start, paint, size, path: [MOVE, x, y] };
      this.add(stroke);
      this.#stroke = stroke;
      this.#strokeSegments = 0;
    }
    for (let i = 0; i < segment.length; i++) stroke.path.push(segment[i]);
    if (stroke.times || end > stroke.at) {
      stroke.times ??= new Array(2 * this.#strokeSegments).fill(stroke.at);
      stroke.times.push(start, end);
    }
    if (this.recorder.locate) {
      stroke.lines ??= [];
      stroke.lines.push(line);
    }
    this.#strokeSegments++;
    this.recorder.ledger?.charge(stroke);
  }

  #mayGoOn(stroke: Stroke, paint: Paint, size: number): boolean {
    const { nodes } = this.surface;
    // Another turtle may have painted over it.
    if (nodes[nodes.length - 1] !== stroke || stroke === this.recorder.lastShown || stroke.until !== undefined)
      return false;
    // Where two pieces of a see-through line met, there would be a darker spot.
    if (stroke.path.length > LONGEST_STROKE && alphaOf(paint, Math.min) === 1) return false;
    if (this.track.isNested) this.recorder.rewrites++;
    return stroke.size === size && isSamePaint(stroke.paint, paint);
  }

  #note(node: Node): void {
    if (node.kind !== 'group') this.track.painted.push(node);
    this.recorder.ledger?.charge(node);
    if (this.track.isNested) this.recorder.rewrites++;
  }

  #newState(): OutlineState {
    return { shared: { home: this.surface }, toHome: IDENTITY };
  }
}
