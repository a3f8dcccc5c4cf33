import { apply, type Matrix, type Point } from './matrix.ts';

export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** Holds nothing, and leaves any box as it is when joined to it. */
export const EMPTY: Box = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };

export function isEmpty(box: Box): boolean {
  return box.left > box.right || box.bottom > box.top;
}

export function boxAround(x: number, y: number, width: number, height: number): Box {
  return { left: x - width / 2, bottom: y - height / 2, right: x + width / 2, top: y + height / 2 };
}

export function boxOfPoints(points: Iterable<Point>): Box {
  const box = { ...EMPTY };
  for (const [x, y] of points) include(box, x, y);
  return box;
}

/** Grows `box` in place, for loops over very many points. */
export function include(box: Box, x: number, y: number): void {
  if (x < box.left) box.left = x;
  if (x > box.right) box.right = x;
  if (y < box.bottom) box.bottom = y;
  if (y > box.top) box.top = y;
}

export function middleOf({ left, bottom, right, top }: Box): Point {
  return [(left + right) / 2, (bottom + top) / 2];
}

export function sizeOf({ left, bottom, right, top }: Box): [width: number, height: number] {
  return [right - left, top - bottom];
}

export function cornersOf(box: Box): Point[] {
  if (isEmpty(box)) return [];
  const { left, bottom, right, top } = box;
  return [
    [left, bottom],
    [left, top],
    [right, bottom],
    [right, top],
  ];
}

export function join(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    bottom: Math.min(a.bottom, b.bottom),
    right: Math.max(a.right, b.right),
    top: Math.max(a.top, b.top),
  };
}

export function overlap(a: Box, b: Box): Box {
  const box = {
    left: Math.max(a.left, b.left),
    bottom: Math.max(a.bottom, b.bottom),
    right: Math.min(a.right, b.right),
    top: Math.min(a.top, b.top),
  };
  return isEmpty(box) ? EMPTY : box;
}

export function widen(box: Box, by: number): Box {
  return { left: box.left - by, bottom: box.bottom - by, right: box.right + by, top: box.top + by };
}

export function transformBox(box: Box, matrix: Matrix): Box {
  return boxOfPoints(cornersOf(box).map((corner) => apply(matrix, ...corner)));
}

export function holds(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.bottom && y <= box.top;
}
