// What `turtle/_export.py` hands over. Points are in pixels with y up, times in seconds, and a color is #rrggbb or ''.
import type { Point } from '../drawing/matrix.ts';
import type { Call, Warning } from '../drawing/scene.ts';

export interface Recorded {
  title: string;
  window: [width: number, height: number];
  /** If not, the picture fits what was drawn. */
  isSetUp: boolean;
  center: Point;
  background: string;
  /** The backgrounds that came before the last. */
  backdrops: (Span & { fill: string })[];
  /** Bottom to top. */
  marks: Mark[];
  figures: Figure[];
  duration: number;
  calls: Call[];
  warnings: Warning[];
}

export interface Span {
  at: number;
  until?: number;
}

/** `line` is 0 unless the run is traced. */
export type Mark = Span & { line: number } & (Line | Polygon | Dot | Lettering);

export interface Line {
  kind: 'line';
  points: Point[];
  color: string;
  size: number;
  /** One for each point but the first. */
  steps: [start: number, speed: number, line: number][];
}

/** A fill has no outline of its own. A stamp has. */
export interface Polygon {
  kind: 'polygon';
  points: Point[];
  fill: string;
  color?: string;
  size?: number;
}

export interface Dot {
  kind: 'dot';
  points: [Point];
  color: string;
  size: number;
}

export interface Lettering extends Record<'bold' | 'italic' | 'underline' | 'overstrike', boolean> {
  kind: 'text';
  /** Its bottom left corner. */
  points: [Point];
  color: string;
  size: number;
  text: string;
  /** In degrees, counterclockwise about that corner. */
  angle: number;
}

/** A turtle in one look. Its polygons lie around (0, 0) and face east, and its first move is where it starts. */
export interface Figure extends Span {
  polygons: Polygon[];
  moves: [start: number, end: number, x: number, y: number, heading: number][];
  /** True if the turtle drew nothing. It is then a sprite, and its shape belongs in the picture. */
  isSprite?: boolean;
}
