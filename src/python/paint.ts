import { BASELINE, LINE_HEIGHT } from '../drawing/font.ts';
import { type Point, RADIANS } from '../drawing/matrix.ts';
import type { Group } from '../turtle/animation.ts';
import { secondsToWalk } from '../turtle/clock.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { measureText, type TextOptions } from '../turtle/writing.ts';
import type { Dot, Figure, Lettering, Line, Polygon } from './recorded.ts';

// One of Python's marks, painted with the turtle's own calls.

/** A smaller dot is a pixel of a plot, and goes on the grid. */
const SMALLEST_ROUND_DOT = 4;

/** Italics lean by twice this. A lean is a turn, a stretch and a turn back, which is what a group can do. */
const HALF_LEAN = 6;
const STRETCH = Math.tan((45 + HALF_LEAN / 2) * RADIANS);

/** In ems above the baseline. */
const RULES = { underline: -0.12, overstrike: 0.28 };

/** Tk's tab stops are as far apart as this is wide. */
const TAB_STOP = '00000000';

/** The clock stands at the line's first step. `onStep` hears each step's source line. */
export function paintLine(t: Turtle, { points, color, size, steps }: Line, onStep: (line: number) => void): void {
  const [first, ...rest] = crisp(points, size);
  let now = steps[0][0];
  t.penColor(color).penSize(size).teleport(first);
  for (const [i, [start, speed, line]] of steps.entries()) {
    const pause = Math.max(0, start - now);
    const length = t.distance(rest[i]);
    onStep(line);
    t.wait(pause).speed(speed).goto(rest[i]);
    now += pause + (speed > 0 && length > 0 ? secondsToWalk(length, speed) : 0);
  }
  t.speed(0);
}

export function paintPolygon(t: Turtle, { points, fill, color, size = 0 }: Polygon, fit = crisp): void {
  const ring = [...points, points[0]];
  if (fill) {
    t.penUp().fillColor(fill);
    t.fill(() => walkThrough(t, fit(ring))).penDown();
  }
  if (color) walkThrough(t.penColor(color).penSize(size), fit(ring, size));
}

export function paintDot(t: Turtle, { points: [point], color, size }: Dot): void {
  if (color) t.teleport(centered(size < SMALLEST_ROUND_DOT ? onPixel(point) : point, size)).dot(size, color);
}

export function paintLettering(t: Turtle, lettering: Lettering): void {
  const { points, color, text, size, bold, italic, angle } = lettering;
  if (!color) return;
  if (angle) {
    const [[x, y]] = points;
    t.local({ x, y, heading: angle }, () => paintLettering(t, { ...lettering, points: [[0, 0]], angle: 0 }));
    return;
  }
  t.penColor(color).penSize(Math.max(1, size / 14));
  for (const [row, line] of text.split('\n').reverse().entries()) {
    const [left, y] = [points[0][0], points[0][1] + row * LINE_HEIGHT * size];
    const { pieces, width } = atTabStops(line, { size, bold });
    for (const { words, offset } of pieces) {
      const x = left + offset;
      t.teleport(x, y);
      if (!italic) t.write(words, { size, bold });
      else if (words.trim()) {
        const turned = t.group(() =>
          t.local({ x, y, heading: -45 - HALF_LEAN / 2 }, () => t.write(words, { size, bold })),
        );
        t.animate(turned, { heading: 45 - HALF_LEAN / 2, scaleX: STRETCH, scaleY: 1 / STRETCH }, { seconds: 0 });
      }
    }
    for (const rule of ['underline', 'overstrike'] as const) {
      if (lettering[rule] && line) t.teleport(left, y + (BASELINE + RULES[rule]) * size).forward(width);
    }
  }
}

/** The width and height of text as `paintLettering` sets it. */
export function sizeOfLettering(text: string, size: number, bold: boolean): [number, number] {
  const widths = text.split('\n').map((line) => atTabStops(line, { size, bold }).width);
  return [widths.reduce((most, width) => Math.max(most, width)), widths.length * LINE_HEIGHT * size];
}

function atTabStops(line: string, font: TextOptions): { pieces: { words: string; offset: number }[]; width: number } {
  const stop = line.includes('\t') ? measureText(TAB_STOP, font).width : 0;
  let width = 0;
  const pieces = line.split('\t').map((words, i) => {
    const offset = i && stop * (Math.floor(width / stop + SLACK) + 1);
    width = offset + measureText(words, font).width;
    return { words, offset };
  });
  return { pieces, width };
}

/** The clock stands where the figure appears. Gives the group that moves. */
export function paintFigure(t: Turtle, { at, polygons, moves }: Figure): Group {
  const poses = moves.map(([, , left, up, heading]) => {
    const [x, y] = centered([left, up], 1);
    return { x, y, heading };
  });
  let [now, last] = [at, { ...poses[0], heading: 0 }];
  const body = t.teleport(last.x, last.y).group(() => {
    for (const polygon of polygons) t.use(paintPolygon, polygon, (points) => [...points]);
  });
  for (const [i, [start, end]] of moves.entries()) {
    const changes = Object.entries(poses[i]).filter(([key, value]) => value !== last[key as keyof typeof last]);
    t.wait(Math.max(0, start - now));
    t.animate(body, Object.fromEntries(changes), { seconds: end - start, ease: 'linear' });
    [now, last] = [end, poses[i]];
  }
  return body;
}

function walkThrough(t: Turtle, [first, ...rest]: Point[]): void {
  t.teleport(first);
  for (const point of rest) t.goto(point);
}

// Tk puts every point on a whole pixel, so its thin lines are never pale. Doing that to curves would make them wobble,
// so here only level and upright edges are moved.

/** A shorter edge is taken for a piece of a curve, unless the line goes straight on. */
const SHORTEST_EDGE = 3;
const SLACK = 1e-6;

/** As Tk rounds, whose y runs down. */
function onPixel([x, y]: Point): Point {
  return [Math.round(x + SLACK), -Math.round(SLACK - y) + 0];
}

/** A line of odd width covers whole pixels if it runs through their middles. A fill has no width. */
function centered([x, y]: Point, width: number): Point {
  const shift = (width % 2) / 2;
  return [x + shift, y - shift];
}

function crisp(points: readonly Point[], width = 0): Point[] {
  const last = points.length - 1;
  const isClosed = points[0].every((value, axis) => Math.abs(value - points[last][axis]) < SLACK);
  const [before, after] = isClosed ? [points[last - 1], points[1]] : [];
  return points.map((point, i) => {
    const neighbors = [points[i - 1] ?? before, points[i + 1] ?? after].filter(Boolean);
    const snapped = onPixel(point);
    const [x, y] = [0, 1].map((axis) => {
      const inLine = neighbors.filter((other) => Math.abs(other[axis] - point[axis]) < SLACK);
      const lengths = inLine.map((other) => Math.abs(other[1 - axis] - point[1 - axis]));
      const isOnEdge = lengths.some((length) => length >= SHORTEST_EDGE) || lengths.length === neighbors.length;
      return (isOnEdge ? snapped : point)[axis];
    });
    return centered([x, y], width);
  });
}
