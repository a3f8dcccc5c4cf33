import type { Bezier } from './easing.ts';
import { type Matrix, multiply, placement } from './matrix.ts';
import type { Paint } from './paint.ts';
import type { Path } from './path.ts';

/**
 * A moment where a player's steps stop, in seconds from the start.
 *
 * @example
 * frameAt(game, game.markers[0].time); // the board after the first move
 */
export interface Marker {
  readonly name: string;
  readonly time: number;
}

/**
 * What a turtle program records: plain data that says what is painted, and when.
 *
 * @example
 * const drawing: Drawing = draw((t) => t.circle(40));
 * toSVG(JSON.parse(JSON.stringify(drawing)));
 */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly title: string;
  readonly description: string;
  readonly markers: readonly Marker[];
}

/** All of a drawing, of which users see only the part above. Coordinates have y up; times are in seconds. */
export interface Scene extends Drawing {
  readonly format: typeof FORMAT;
  /** The center of the picture. What lies outside it is kept, and not shown. */
  readonly x: number;
  readonly y: number;
  readonly background: Paint | null;
  readonly duration: number;
  /** Bottom to top. Those that never go are the still picture. */
  readonly nodes: readonly Node[];
  /** The drawings that were placed in this one, each stored once. */
  readonly symbols: readonly Scene[];
  /** The letters that were written, each stored once, by `outlineKey`. */
  readonly outlines: Readonly<Record<string, Path>>;
  /** Where each turtle walked, in order. No two legs of one trail overlap in time. */
  readonly trails: readonly (readonly Leg[])[];
  /** Only while it is live on a page: where each turtle stood between its walks, as legs of no length. */
  readonly rests?: readonly (readonly Leg[])[];
  /** How many segments it takes to paint, with each use of a symbol or letter counted. */
  readonly segments: number;
  /** How many levels of groups, clips and placed drawings lie within it. */
  readonly depth: number;
  /** What was drawn as asked, but is unlikely to be what was meant. */
  readonly warnings?: readonly Warning[];
  /** Only if they change as it plays: the words for the start, and for each marker but the last. */
  readonly steps?: readonly Words[];
  /** Only if it was traced: each call that took time, in the order of their ends. */
  readonly calls?: readonly Call[];
}

export type Words = Pick<Drawing, 'title' | 'description'>;

export interface Call {
  start: number;
  end: number;
  line: number;
}

export interface Warning {
  message: string;
  line?: number;
}

export const FORMAT = 2;
export const MOST_SEGMENTS = 2_000_000;
export const LARGEST_NUMBER = 1e9;

/** Every renderer calls itself for each level, and this many fit on the call stack. */
export const MOST_LEVELS = 500;

/**
 * Whatever follows a marker at the same time is set a tiny bit later, so that the marker's frame does not show it.
 * All those delays together are shorter than this many seconds.
 */
export const INSTANT = 1e-5;

export type Node = Leaf | GroupNode;
export type Leaf = Stroke | Fill | Dot | Text | Placed;

interface Painted {
  /** When it appears, or begins to. */
  at: number;
  /** When it goes, if it does. */
  until?: number;
  /** The source line of the call, if the drawing was traced. */
  line?: number;
}

/** One unbroken line, with round ends and corners. */
export interface Stroke extends Painted {
  kind: 'stroke';
  paint: Paint;
  size: number;
  path: Path;
  /** A start and an end for each segment. Left out if the whole line appears at once. */
  times?: number[];
  lines?: number[];
}

/** Filled even-odd, as Tk does it. */
export interface Fill extends Painted {
  kind: 'fill';
  paint: Paint;
  path: Path;
}

export interface Dot extends Painted {
  kind: 'dot';
  paint: Paint;
  x: number;
  y: number;
  radius: number;
}

/** One line of text. A letter or a run of letters with no outline is left to the system's fonts. */
export interface Text extends Painted {
  kind: 'text';
  paint: Paint;
  text: string;
  bold: boolean;
  /** From font units, with the origin at the left of the baseline. */
  matrix: Matrix;
  letters: string[];
  offsets: number[];
}

export interface Placed extends Painted {
  kind: 'placed';
  /** An index into the scene's symbols. */
  symbol: number;
  /** For so many seconds from `at`, the symbol plays by a clock of its own. */
  plays?: number;
  /** In a frame: the time on that clock. */
  shownAt?: number;
  matrix: Matrix;
}

/** Its children are moved by `pose`, then by `matrix`. */
export interface GroupNode {
  kind: 'group';
  matrix: Matrix;
  clip?: Clip;
  until?: number;
  /** Where its tracks end. */
  pose: Pose;
  tracks?: Tracks;
  children: Node[];
}

/** Shows only what lies inside any of its paths, each filled even-odd, or else hides just that. */
export interface Clip {
  paths: Path[];
  hides?: boolean;
}

export interface Pose {
  x: number;
  y: number;
  heading: number;
  scale: number;
  scaleX: number;
  scaleY: number;
  opacity: number;
}

export const AT_REST: Readonly<Pose> = { x: 0, y: 0, heading: 0, scale: 1, scaleX: 1, scaleY: 1, opacity: 1 };

/** The tweens of one track are in order, and never overlap. */
export type Tracks = { [Key in keyof Pose]?: Tween[] };

export interface Tween {
  start: number;
  end: number;
  from: number;
  to: number;
  ease: Bezier;
}

/** One move or turn of the turtle, in the scene's own coordinates. `from` and `to` are headings. */
export interface Leg {
  start: number;
  end: number;
  path: Path;
  from: number;
  to: number;
}

/** Whether there is anything to watch. */
export function takesTime(scene: Scene): boolean {
  return scene.duration > INSTANT;
}

/** How many of a drawing's markers have been reached by a time. */
export function stepAt(drawing: Drawing, time: number): number {
  return drawing.markers.findLastIndex((marker) => marker.time <= time) + 1;
}

/** What a picture shows at a time, with nothing of what comes later. */
export function wordsAt(scene: Scene, time: number): Words {
  const { title, description } = scene.steps?.[stepAt(scene, time)] ?? scene;
  return { title, description };
}

/** The nodes, and all that their groups hold. */
export function everyNode(nodes: readonly Node[], found: Node[] = []): Node[] {
  for (const node of nodes) {
    found.push(node);
    if (node.kind === 'group') everyNode(node.children, found);
  }
  return found;
}

export function outlineKey(letter: string, bold: boolean): string {
  return (bold ? 'b' : 'r') + letter;
}

export function tracksOf(group: GroupNode): [keyof Pose, Tween[]][] {
  return Object.entries(group.tracks ?? {}) as [keyof Pose, Tween[]][];
}

/** From a group's own coordinates to its parent's. */
export function groupMatrix({ matrix, pose: { x, y, heading, scale, scaleX, scaleY } }: GroupNode): Matrix {
  return multiply(matrix, placement(x, y, heading, scale * scaleX, scale * scaleY));
}

/** The most that a group's pose ever enlarges it. */
export function largestScaleOf({ pose, tracks }: GroupNode): number {
  const most = (key: keyof Pose): number =>
    (tracks?.[key] ?? []).reduce((so, { from, to }) => Math.max(so, Math.abs(from), Math.abs(to)), Math.abs(pose[key]));
  return most('scale') * Math.max(1, most('scaleX'), most('scaleY'));
}

/** Its own, and those of the drawings that it places, each once. */
export function warningsOf({ warnings = [], symbols }: Scene): Warning[] {
  const all = [...warnings, ...symbols.flatMap(warningsOf)];
  return all.filter(({ message }, i) => all.findIndex((other) => other.message === message) === i);
}
