import type { Program, Turtle } from '../../../turtle/turtle.ts';

/** Fills whatever `outline` walks, with no line round it: a shade, a highlight or some far-off scenery. */
export function patch(t: Turtle, color: string, outline: Program): void {
  t.local({}, () => t.penUp().fillColor(color).fill(outline));
}

/** Walks `path` with a wide dark pen and again with a narrower light one, which leaves a tube with an edge. */
export function tube(t: Turtle, width: number, edge: string, color: string, path: Program): void {
  const inside = width - 2.6;
  t.local({}, () => {
    t.penSize(width).penColor(edge).use(path);
    t.penSize(inside).penColor(color).use(path);
  });
}

/** Dots that shrink along the way, such as freckles or suckers. The first is `size` wide. */
export function spots(t: Turtle, color: string, size: number, ...places: [x: number, y: number][]): void {
  t.local({}, () => {
    for (const [i, place] of places.entries()) t.teleport(place).dot(size * 0.86 ** i, color);
  });
}
