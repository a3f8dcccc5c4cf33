import { boundsOf } from '../drawing/bounds.ts';
import { isEmpty, widen } from '../drawing/box.ts';
import type { Paint } from '../drawing/color.ts';
import { glyphOf } from '../drawing/font.ts';
import { countSegments, type Path } from '../drawing/path.ts';
import {
  type Call,
  FORMAT,
  type Leg,
  type Marker,
  MOST_SEGMENTS,
  type Node,
  outlineKey,
  type Scene,
} from '../drawing/scene.ts';
import { SPRITE_REACH } from '../drawing/sprite.ts';
import { TurtleboardError } from '../error.ts';
import { tooFar } from './arguments.ts';

/** What a drawing is given, apart from its program. With no size it fits what was drawn. */
export interface Sheet {
  width?: number;
  height?: number;
  background: Paint | null;
  title: string;
  description: string;
}

/** Hours of walking at any speed. Past it the lines are still drawn, with no turtle at their tip. */
const MOST_LEGS = 500_000;

/** Every renderer calls itself for each level, and this many fit on the call stack. */
const MOST_LEVELS = 500;

/** How many levels of groups, clips and placed drawings lie within a drawing's nodes. */
const depths = new WeakMap<readonly Node[], number>();

/** In a traced drawing, a dot or a fill takes this long, so that stepping stops at it. */
const BEAT = 0.1;

/** Everything that one program has recorded so far, and its clock. */
export class Recorder {
  readonly nodes: Node[] = [];
  readonly symbols: Scene[] = [];
  readonly outlines: Record<string, Path> = {};
  readonly trail: Leg[] = [];
  readonly markers: Marker[] = [];
  /** The clock, which `together` sets back. */
  time = 0;
  duration = 0;
  isFinished = false;
  /** The first of `nodes` that was changed after it was added, for a player that follows the recording. */
  firstRewritten = Infinity;
  /** Gives the source line of the call in hand. Only a traced drawing has one. */
  locate?: () => number | undefined;
  onChange?: () => void;

  #segments = 0;
  readonly #calls: Call[] = [];
  readonly #symbolIndexes = new Map<Scene, number>();

  /** Everything that takes memory comes through here first. */
  spend(segments: number): void {
    if (this.isFinished) {
      const message = 'This drawing is finished. Make every turtle call before the program returns, not in a timer.';
      throw new TurtleboardError('drawing-finished', message);
    }
    if (this.#segments + segments > MOST_SEGMENTS) {
      const message = 'A drawing holds at most 2,000,000 segments, and this one needs more. Does a loop never end?';
      throw new TurtleboardError('too-many-segments', message);
    }
    this.#segments += segments;
    this.onChange?.();
  }

  advance(seconds: number): void {
    const line = seconds > 0 && this.#calls.length < MOST_LEGS ? this.locate?.() : undefined;
    if (line !== undefined) this.#calls.push({ start: this.time, end: this.time + seconds, line });
    this.time += seconds;
    if (this.time > this.duration) this.duration = this.time;
  }

  /** When, and from which line, something that appears now is painted. */
  stamp(): { at: number; line?: number } {
    const line = this.locate?.();
    if (line === undefined) return { at: this.time };
    this.advance(BEAT);
    return { at: this.time, line };
  }

  /** In a `together`, the turtle is seen in the first part that walks. */
  walk(leg: Leg): void {
    if (this.trail.length < MOST_LEGS && leg.start >= (this.trail.at(-1)?.end ?? 0)) this.trail.push(leg);
  }

  /** Something is about to be painted this many levels down. */
  nest(depth: number): void {
    if (depth > MOST_LEVELS) {
      throw new TurtleboardError('too-large', 'Groups, clips and drawings nest at most 500 deep.');
    }
    depths.set(this.nodes, Math.max(depth, depths.get(this.nodes) ?? 0));
  }

  storeSymbol(scene: Scene, depth: number): number {
    this.nest(depth + 1 + (depths.get(scene.nodes) ?? 0));
    this.spend(scene.segments + 1);
    const index = this.#symbolIndexes.get(scene) ?? this.symbols.push({ ...scene, trail: [], markers: [] }) - 1;
    this.#symbolIndexes.set(scene, index);
    return index;
  }

  storeLetter(letter: string, bold: boolean): void {
    const outline = glyphOf(letter, bold)?.outline;
    this.spend(outline ? countSegments(outline) : 1);
    if (outline) this.outlines[outlineKey(letter, bold)] = outline;
  }

  /** The scene shares the recorder's lists, and so grows with them. */
  scene({ width, height, ...sheet }: Sheet): Scene {
    const { nodes, symbols, outlines, trail, duration } = this;
    const markers = this.markers.sort((a, b) => a.time - b.time);
    const view = width !== undefined && height !== undefined ? { x: 0, y: 0, width, height } : this.#fittedView();
    return {
      format: FORMAT,
      ...view,
      ...sheet,
      markers,
      duration,
      nodes,
      symbols,
      outlines,
      trail,
      segments: this.#segments,
      ...(this.locate && { calls: this.#calls.sort((a, b) => a.end - b.end) }),
    };
  }

  /** The margin is the same at every speed, so that an animation ends on the very picture that speed 0 gives. */
  #fittedView(): Pick<Scene, 'x' | 'y' | 'width' | 'height'> {
    const painted = boundsOf(this.nodes, this);
    const box = widen(isEmpty(painted) ? { left: 0, bottom: 0, right: 0, top: 0 } : painted, SPRITE_REACH);
    // The slack keeps a last-bit difference in Math.sin from changing the size.
    const [left, bottom] = [box.left, box.bottom].map((edge) => Math.floor(edge + 1e-6));
    const [right, top] = [box.right, box.top].map((edge) => Math.ceil(edge - 1e-6));
    // Scales multiply, so groups within groups can grow past what a number holds.
    if (!(right - left + top - bottom < 1e20)) throw tooFar('This frame is scaled by');
    return { x: (left + right) / 2 + 0, y: (bottom + top) / 2 + 0, width: right - left, height: top - bottom };
  }
}
