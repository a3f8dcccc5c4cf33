import { boundsOf, type View, viewAround } from '../drawing/bounds.ts';
import { isEmpty, widen } from '../drawing/box.ts';
import { tooDeep } from '../drawing/check-scene.ts';
import { glyphOf } from '../drawing/font.ts';
import type { Paint } from '../drawing/paint.ts';
import { countSegments, MOVE, type Path } from '../drawing/path.ts';
import { withReadablePen } from '../drawing/readable-pen.ts';
import {
  type Call,
  FORMAT,
  type Leaf,
  type Leg,
  MOST_LEVELS,
  MOST_SEGMENTS,
  type Node,
  outlineKey,
  type Scene,
} from '../drawing/scene.ts';
import { SPRITE_REACH } from '../drawing/sprite.ts';
import { TurtleboardError } from '../error.ts';
import { type Random, seeded, TURTLE_SEED } from '../random.ts';
import { tooFar } from './arguments.ts';
import { Clock } from './clock.ts';
import type { OpenFill, Surface } from './fill.ts';

/** What a drawing is given, apart from its program. With no size it fits what was drawn. */
export interface Sheet {
  width?: number;
  height?: number;
  background: Paint | null;
  title: string;
  description: string;
}

/** What one turtle has left behind. */
export interface Track {
  readonly legs: Leg[];
  /** Since it last cleared. */
  painted: Leaf[];
  /** It was cloned inside a group or a clip, and goes on drawing there. */
  readonly isNested: boolean;
  /** Where it is now, as a leg of no length. */
  stance?: () => Leg;
  /** What it paints on now. */
  surface?: () => Surface;
}

/** Hours of walking at any speed. Past it the lines are still drawn, with no turtle at their tip. */
const MOST_LEGS = 500_000;

const MOST_TURTLES = 10_000;

/** In seconds. One of several turtles that waits no longer than this for the others stays in sight. */
const SHORT_WAIT = 0.5;

/** In a drawing whose calls are traced, a dot or a fill takes this long, so that stepping stops at it. */
const BEAT = 0.1;

/** Everything that one program has recorded so far, and its clock. */
export class Recorder {
  readonly nodes: Node[] = [];
  readonly symbols: Scene[] = [];
  readonly outlines: Record<string, Path> = {};
  readonly tracks: Track[] = [];
  readonly clock = new Clock();
  readonly openFills = new Set<OpenFill>();
  isFinished = false;
  /** If not, no turtle walks in the drawings that it places either. */
  showsTurtle = true;
  /** To be thrown at the finish, as every color given as a list so far lies between 0 and 1. False once one does not. */
  scaleFault?: TurtleboardError | false;
  segments = 0;
  legs = 0;
  /** Goes up when a node is changed after it was added, for a player that follows the recording. */
  rewrites = 0;
  /** Only a live recording has one. It is told what segments were spent on, and what will be gone. */
  ledger?: { charge(node: Node): void; expire(nodes?: readonly Node[]): void };
  /** Gives the source line of the current call. Only a traced drawing has one. */
  locate?: () => number | undefined;
  /** The same, asked only for calls that take time. */
  locateTimed?: () => number | undefined;
  /** Told when the program itself asks for time, or for a speed that takes some. */
  onPace?: () => void;
  /** The last node that such a player has seen, which must not grow. */
  lastShown?: Node;
  onChange?: () => void;
  /** Told before time passes. */
  onAdvance?: () => void;
  /** One stream for all its turtles, or clones would all wander alike. */
  random: Random = () => {
    this.#stream ??= seeded('turtle', TURTLE_SEED);
    return this.#stream();
  };

  #stream?: Random;
  #depth = 0;
  readonly #calls: Call[] = [];
  readonly #symbolIndexes = new Map<Scene, number>();

  /** Everything that takes memory comes through here first. */
  spend(segments: number): void {
    if (this.isFinished) {
      const message = 'This drawing is finished. Make every turtle call before the program returns, not in a timer.';
      throw new TurtleboardError('drawing-finished', message);
    }
    this.onChange?.();
    if (this.segments + segments > MOST_SEGMENTS) {
      const message = 'A drawing holds at most 2,000,000 segments, and this one needs more. Does a loop never end?';
      throw new TurtleboardError('too-many-segments', message);
    }
    this.segments += segments;
  }

  addTrack(isNested = false): Track {
    this.spend(0);
    if (this.tracks.length === MOST_TURTLES) {
      throw new TurtleboardError('too-large', 'A drawing has at most 10,000 turtles. Is clone() in a loop?');
    }
    const track = { legs: [], painted: [], isNested };
    this.tracks.push(track);
    return track;
  }

  /** `isAsked` is false for time that the program did not ask for: that of walking, or a trace's beat. */
  advance(seconds: number, isAsked = true, knownLine?: number): void {
    if (isAsked && seconds > 0) this.onPace?.();
    const { time } = this.clock;
    const line = seconds > 0 && this.#calls.length < MOST_LEGS ? (knownLine ?? this.locateTimed?.()) : undefined;
    if (line !== undefined) this.#calls.push({ start: time, end: time + seconds, line });
    if (seconds > 0) this.onAdvance?.();
    this.clock.advance(seconds);
  }

  /** When, and from which line, something that appears now is painted. */
  stamp(): { at: number; line?: number } {
    const line = this.locate?.();
    if (line === undefined) return { at: this.clock.now() };
    if (this.locateTimed) this.advance(BEAT, false, line);
    return { at: this.clock.now(), line };
  }

  /** From now on, these are gone. */
  takeAway(nodes: readonly Node[]): void {
    this.spend(0);
    const { at } = this.stamp();
    for (const node of nodes) node.until = Math.min(at, node.until ?? at);
    this.rewrites++;
    this.ledger?.expire(nodes);
  }

  /** The lists of nodes that a turtle or an open fill may yet add to, even if they are empty now. */
  openLists(): Set<Node[] | undefined> {
    const ofFills = [...this.openFills].flatMap((fill) => fill.lists());
    return new Set([...this.tracks.map(({ surface }) => surface?.().nodes), ...ofFills]);
  }

  /** In a `together`, each turtle is seen in the first part where it walks. */
  walk({ legs }: Track, leg: Leg): void {
    const last = legs.at(-1);
    if (this.legs >= MOST_LEGS || leg.start < (last?.end ?? 0)) return;
    if (last && this.tracks.length > 1 && leg.start > last.end && leg.start < last.end + SHORT_WAIT) {
      legs.push({ start: last.end, end: leg.start, path: [MOVE, ...last.path.slice(-2)], from: last.to, to: last.to });
    }
    legs.push(leg);
    this.legs++;
  }

  /** Something is about to be painted this many levels down. */
  nest(depth: number): void {
    if (depth > MOST_LEVELS) throw tooDeep(MOST_LEVELS);
    this.#depth = Math.max(depth, this.#depth);
  }

  /** A drawing's trails are kept only if it is played. */
  storeSymbol(scene: Scene, depth: number, plays: boolean): number {
    this.nest(depth + 1 + scene.depth);
    this.spend(scene.segments + 1);
    const { steps: _, ...symbol } = { ...(this.showsTurtle ? scene : withoutTurtles(scene)), trails: [], markers: [] };
    const index = this.#symbolIndexes.get(scene) ?? this.symbols.push(symbol) - 1;
    if (plays && this.showsTurtle) Object.assign(this.symbols[index], { trails: scene.trails });
    this.#symbolIndexes.set(scene, index);
    return index;
  }

  /** Keeps only the symbols at these indexes, in this order. */
  keepSymbols(indexes: number[]): void {
    const [scenes, symbols] = [[...this.#symbolIndexes.keys()], this.symbols.splice(0)];
    this.#symbolIndexes.clear();
    for (const index of indexes) this.#symbolIndexes.set(scenes[index], this.symbols.push(symbols[index]) - 1);
  }

  storeLetter(letter: string, bold: boolean): void {
    const outline = glyphOf(letter, bold)?.outline;
    this.spend(outline ? countSegments(outline) : 1);
    if (outline) this.outlines[outlineKey(letter, bold)] = outline;
  }

  /** The scene shares the recorder's lists, and so grows with them. A live one is given only some of the nodes. */
  scene({ width, height, ...sheet }: Sheet, live?: Node[]): Scene {
    const { symbols, outlines, clock } = this;
    const scene: Scene = {
      format: FORMAT,
      ...(width !== undefined && height !== undefined ? { x: 0, y: 0, width, height } : this.#fittedView()),
      ...sheet,
      markers: live ? clock.markers : clock.markers.sort((a, b) => a.time - b.time),
      duration: clock.duration,
      nodes: live ?? this.nodes,
      symbols,
      outlines,
      trails: this.tracks.map(({ legs }) => legs),
      segments: this.segments,
      depth: this.#depth,
      ...(this.locateTimed && { calls: this.#calls.sort((a, b) => a.end - b.end) }),
    };
    const isOnPaper = sheet.background?.kind === 'role' && sheet.background.role === 'paper';
    return isOnPaper ? withReadablePen(scene) : scene;
  }

  /** The margin is the same at every speed, so that an animation ends on the very picture that speed 0 gives. */
  #fittedView(): View {
    const painted = boundsOf(this.nodes, this);
    const view = viewAround(widen(isEmpty(painted) ? { left: 0, bottom: 0, right: 0, top: 0 } : painted, SPRITE_REACH));
    // Scales multiply, so groups within groups can grow past what a number holds.
    if (!(view.width + view.height < 1e20)) throw tooFar('This frame is scaled by');
    return view;
  }
}

function withoutTurtles(scene: Scene): Scene {
  return { ...scene, trails: [], symbols: scene.symbols.map(withoutTurtles) };
}
