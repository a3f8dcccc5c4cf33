import type { Box } from './box.ts';
import { apply, invert, type Matrix, multiply, type Point } from './matrix.ts';

/** The points at which a picture is sampled. */
export interface Grid {
  columns: number;
  rows: number;
  /** From the turtle's coordinates to columns and rows. */
  toGrid: Matrix;
}

/** `fineness` samples to a step, each a little off center, as people draw their edges on round numbers. */
export function gridOver({ left, bottom, right, top }: Box, fineness: number): Grid {
  const [columns, rows] = [right - left, top - bottom].map((side) => Math.max(0, Math.round(side * fineness)));
  return { columns, rows, toGrid: [fineness, 0, 0, fineness, -left * fineness - 0.513, -bottom * fineness - 0.493] };
}

/**
 * Which samples one mark covers, a bit for each. It follows the hit test's rules, but answers for a whole
 * row at once: asking point by point would take minutes for a drawing of many segments.
 */
export class Stencil {
  readonly grid: Grid;
  /** How many of `bits` make a row. */
  readonly words: number;
  readonly bits: Int32Array;
  /** The rows that have been touched. */
  first: number;
  last = -1;

  constructor(grid: Grid) {
    this.grid = grid;
    this.words = Math.ceil(grid.columns / 32);
    this.bits = new Int32Array(grid.rows * this.words);
    this.first = grid.rows;
  }

  clear(): void {
    this.bits.fill(0, this.first * this.words, (this.last + 1) * this.words);
    this.first = this.grid.rows;
    this.last = -1;
  }

  /** Even-odd: each side flips all that lies to its right. */
  fill(parts: Point[][], matrix: Matrix): void {
    const toGrid = multiply(this.grid.toGrid, matrix);
    for (const part of parts) {
      let from = apply(toGrid, ...part[part.length - 1]);
      for (const point of part) {
        const to = apply(toGrid, point[0], point[1]);
        const slope = (to[0] - from[0]) / (to[1] - from[1]);
        const end = Math.min(this.grid.rows, Math.max(from[1], to[1]));
        for (let row = Math.max(0, Math.ceil(Math.min(from[1], to[1]))); row < end; row++) {
          this.#span(row, from[0] + (row - from[1]) * slope, Infinity, true);
        }
        from = to;
      }
    }
  }

  /** A line with round ends and corners. A part of one point is a dot. */
  line(parts: Point[][], matrix: Matrix, radius: number): void {
    const toGrid = multiply(this.grid.toGrid, matrix);
    const back = invert(toGrid);
    if (!back) return;
    const reach = radius * Math.hypot(toGrid[1], toGrid[3]);
    for (const part of parts) {
      let before = 0;
      for (let i = 0; i < part.length; i++) {
        const center = apply(toGrid, part[i][0], part[i][1]);
        this.#disc(center, back, radius, reach);
        const [low, high] = [Math.min(before, center[1]) - reach, Math.max(before, center[1]) + reach];
        if (i > 0) this.#band(part[i - 1], part[i], back, radius, low, high);
        before = center[1];
      }
    }
  }

  #disc([x, y]: Point, [a, b, c, d]: Matrix, radius: number, reach: number): void {
    const square = a * a + b * b;
    const lean = (a * c + b * d) / square;
    const half = radius / Math.sqrt(square);
    const end = Math.min(this.grid.rows - 1, y + reach);
    for (let row = Math.max(0, Math.ceil(y - reach)); row <= end; row++) {
      const rise = (row - y) / reach;
      const width = half * Math.sqrt(1 - rise * rise);
      const middle = x - lean * (row - y);
      this.#span(row, middle - width, middle + width, false);
    }
  }

  /** The rectangle around a segment is where two strips cross: one along it, and one across it. */
  #band(from: Point, to: Point, back: Matrix, radius: number, low: number, high: number): void {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (length === 0) return;
    const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    const [x, y] = [back[4] - (from[0] + to[0]) / 2, back[5] - (from[1] + to[1]) / 2];
    const along = back[0] * dx + back[1] * dy || 1e-12;
    const across = back[1] * dx - back[0] * dy || 1e-12;
    const [start1, step1] = [-(x * dx + y * dy) / along, -(back[2] * dx + back[3] * dy) / along];
    const [start2, step2] = [-(y * dx - x * dy) / across, -(back[3] * dx - back[2] * dy) / across];
    const [half1, half2] = [Math.abs(length / 2 / along), Math.abs(radius / across)];
    const end = Math.min(this.grid.rows - 1, high);
    for (let row = Math.max(0, Math.ceil(low)); row <= end; row++) {
      const middle1 = start1 + step1 * row;
      const middle2 = start2 + step2 * row;
      this.#span(row, Math.max(middle1 - half1, middle2 - half2), Math.min(middle1 + half1, middle2 + half2), false);
    }
  }

  #span(row: number, left: number, right: number, flips: boolean): void {
    const lastColumn = this.grid.columns - 1;
    if (!(left <= right && right >= 0 && left <= lastColumn)) return;
    const from = left > 0 ? Math.ceil(left) | 0 : 0;
    const to = right < lastColumn ? right | 0 : lastColumn;
    if (row < this.first) this.first = row;
    if (row > this.last) this.last = row;
    for (let word = from >> 5, mask = -1 << from; word <= to >> 5; word++, mask = -1) {
      if (word === to >> 5) mask &= -1 >>> (31 - (to & 31));
      if (flips) this.bits[row * this.words + word] ^= mask;
      else this.bits[row * this.words + word] |= mask;
    }
  }
}
