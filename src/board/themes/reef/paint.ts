import type { Program, Turtle } from '../../../turtle/turtle.ts';

/** Fills whatever `outline` walks, with no line round it: a shade, a highlight or some far-off scenery. */
export function patch(t: Turtle, color: string, outline: Program): void {
  t.local({}, () => t.penUp().fillColor(color).fill(outline));
}

/** Walks `path` with a wide dark pen and again with a narrower light one, which leaves a tube with an edge. */
export function tube(t: Turtle, width: number, edge: string, color: string, path: Program): void {
  t.local({}, () => {
    t.penSize(width).penColor(edge).use(path);
    t.penSize(width - 2.6)
      .penColor(color)
      .use(path);
  });
}
