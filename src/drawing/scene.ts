import { describe, TurtleboardError } from '../error.ts';
import type { Paint } from './color.ts';
import type { Bezier } from './easing.ts';
import { type Matrix, multiply, placement } from './matrix.ts';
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
  /** Bottom to top. Read with no regard to time, they are the still picture. */
  readonly nodes: readonly Node[];
  /** The drawings that were placed in this one, each stored once. */
  readonly symbols: readonly Scene[];
  /** The letters that were written, each stored once, by `outlineKey`. */
  readonly outlines: Readonly<Record<string, Path>>;
  /** Where the turtle walked, in order. There is one turtle, so no two legs overlap in time. */
  readonly trail: readonly Leg[];
  /** How many segments it takes to paint, with each use of a symbol or letter counted. */
  readonly segments: number;
  /** Only if it was traced: each call that took time, in the order of their ends. */
  readonly calls?: readonly Call[];
}

export interface Call {
  start: number;
  end: number;
  line: number;
}

export const FORMAT = 1;
export const MOST_SEGMENTS = 2_000_000;
export const LARGEST_NUMBER = 1e9;

export type Node = Leaf | GroupNode;
export type Leaf = Stroke | Fill | Dot | Text | Placed;

interface Painted {
  /** When it appears, or begins to. */
  at: number;
  /** The source line of the call, if the drawing was traced. */
  line?: number;
}

/** One unbroken line, with round ends and corners. */
export interface Stroke extends Painted {
  kind: 'stroke';
  color: Paint;
  size: number;
  path: Path;
  /** A start and an end for each segment. Left out if the whole line appears at once. */
  times?: number[];
  lines?: number[];
}

/** Filled even-odd, as Tk does it. */
export interface Fill extends Painted {
  kind: 'fill';
  color: Paint;
  path: Path;
}

export interface Dot extends Painted {
  kind: 'dot';
  color: Paint;
  x: number;
  y: number;
  radius: number;
}

/** One line of text. A letter with no outline is left to the system's fonts. */
export interface Text extends Painted {
  kind: 'text';
  color: Paint;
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
  matrix: Matrix;
}

/** Its children are moved by `pose`, then by `matrix`. */
export interface GroupNode {
  kind: 'group';
  matrix: Matrix;
  /** Width and height, around the group's origin. */
  clip?: [number, number];
  /** Where its tracks end. */
  pose: Pose;
  tracks?: Tracks;
  children: Node[];
}

export interface Pose {
  x: number;
  y: number;
  heading: number;
  scale: number;
  scaleX: number;
  opacity: number;
}

export const AT_REST: Readonly<Pose> = { x: 0, y: 0, heading: 0, scale: 1, scaleX: 1, opacity: 1 };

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

/** The way from the public type to the whole of it, for `call`'s argument. */
export function sceneOf(drawing: Drawing, call: string): Scene {
  const scene = drawing as Scene | undefined;
  if (scene?.format === FORMAT && Array.isArray(scene.nodes)) return scene;
  const advice = typeof drawing === 'function' ? ' Record it first: draw(program).' : ' Make one with draw().';
  throw new TurtleboardError('not-a-drawing', `${call}() needs a drawing, but got ${describe(drawing)}.${advice}`);
}

export function outlineKey(letter: string, bold: boolean): string {
  return (bold ? 'b' : 'r') + letter;
}

export function tracksOf(group: GroupNode): [keyof Pose, Tween[]][] {
  return Object.entries(group.tracks ?? {}) as [keyof Pose, Tween[]][];
}

/** From a group's own coordinates to its parent's. */
export function groupMatrix({ matrix, pose: { x, y, heading, scale, scaleX } }: GroupNode): Matrix {
  return multiply(matrix, placement(x, y, heading, scale * scaleX, scale));
}
