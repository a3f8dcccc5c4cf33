import { cos, type Point, sin } from '../drawing/matrix.ts';

// The built-in shapes, written as anyone's would be: each is a function for `use`, centered on (0, 0).

/** As much of a turtle as they need. The turtle imports them, so they cannot import it. */
interface Steerable {
  teleport(x: number, y: number): this;
  teleport(point: Point): this;
  goto(point: Point): this;
  forward(distance: number): this;
  left(degrees: number): this;
  right(degrees: number): this;
  circle(radius: number, extent?: number, steps?: number): this;
  curveTo(x: number, y: number, ...controls: Point[]): this;
}

export function rectangle(t: Steerable, width: number, height: number, radius: number): void {
  const corner = Math.min(radius, width / 2, height / 2);
  t.teleport(corner - width / 2, -height / 2);
  for (const side of [width, height, width, height]) {
    if (side > 2 * corner) t.forward(side - 2 * corner);
    if (corner > 0) t.circle(corner, 90);
    else t.left(90);
  }
}

/** With its handles this far out, a curve stays within 0.02% of a quarter circle. */
const HANDLE = 0.5519;

export function ellipse(t: Steerable, width: number, height: number): void {
  const [a, b] = [width / 2, height / 2];
  t.teleport(0, -b);
  if (a === b) t.circle(b);
  else {
    t.curveTo(a, 0, [a * HANDLE, -b], [a, -b * HANDLE]).curveTo(0, b, [a, b * HANDLE], [a * HANDLE, b]);
    t.curveTo(-a, 0, [-a * HANDLE, b], [-a, b * HANDLE]).curveTo(0, -b, [-a, -b * HANDLE], [-a * HANDLE, -b]);
  }
}

/** It stands on a flat side. */
export function polygon(t: Steerable, sides: number, radius: number): void {
  const half = 180 / sides;
  t.teleport(toward(-90 - half, radius)).right(half);
  t.circle(radius, 360, sides);
}

/** One point is straight up. */
export function star(t: Steerable, points: number, outer: number, inner: number): void {
  t.teleport(0, outer);
  for (let i = 1; i <= 2 * points; i++) t.goto(toward(90 + (180 * i) / points, i % 2 ? inner : outer));
}

function toward(degrees: number, distance: number): Point {
  return [distance * cos(degrees), distance * sin(degrees)];
}
