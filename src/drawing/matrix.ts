export type Point = [x: number, y: number];

/** In the canvas's order: x′ = a·x + c·y + e, and y′ = b·x + d·y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
export const RADIANS = Math.PI / 180;

const QUARTER_SINES = [0, 1, 0, -1];

/** Exact at the quarter turns, so that a square closes. */
export function sin(degrees: number): number {
  const quarters = degrees / 90;
  if (Number.isInteger(quarters)) return QUARTER_SINES[quarters & 3];
  return Math.sin(withinTurns(degrees) * RADIANS);
}

/** The same direction, within two turns of 0. It spares the usual angles a `%`, which is slow. */
export function withinTurns(degrees: number): number {
  return Math.abs(degrees) > 720 ? degrees % 360 : degrees;
}

export function cos(degrees: number): number {
  return sin(degrees + 90);
}

/** Scales, then turns, then moves to (x, y). Here and below, `+ 0` turns -0, which JSON loses, into 0. */
export function placement(x: number, y: number, heading = 0, scaleX = 1, scaleY = scaleX): Matrix {
  const [c, s] = [cos(heading), sin(heading)];
  return [c * scaleX + 0, s * scaleX + 0, -s * scaleY + 0, c * scaleY + 0, x + 0, y + 0];
}

/** Applies `inner` first. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, e, f] = inner;
  return [
    outer[0] * a + outer[2] * b + 0,
    outer[1] * a + outer[3] * b + 0,
    outer[0] * c + outer[2] * d + 0,
    outer[1] * c + outer[3] * d + 0,
    ...apply(outer, e, f),
  ];
}

export function apply(m: Matrix, x: number, y: number): Point {
  return [m[0] * x + m[2] * y + m[4] + 0, m[1] * x + m[3] * y + m[5] + 0];
}

/** Undefined if the matrix flattens everything. */
export function invert([a, b, c, d, e, f]: Matrix): Matrix | undefined {
  const area = a * d - b * c;
  if (area === 0) return undefined;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

/** How much longer a line gets, along the axis that grows more. */
export function stretchOf([a, b, c, d]: Matrix): number {
  return Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
}

/** Where a heading points, once a matrix that keeps shapes has turned and perhaps mirrored it. */
export function turnedBy(m: Matrix, heading: number): number {
  return Math.atan2(m[1], m[0]) / RADIANS + (isMirrored(m) ? -heading : heading) + 0;
}

export function isMirrored(m: Matrix): boolean {
  return m[0] * m[3] < m[1] * m[2];
}
