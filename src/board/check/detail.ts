import { apply, multiply, RADIANS } from '../../drawing/matrix.ts';
import { type Edges, lengthsByShape } from './edges.ts';
import { linesOf, type TokenMark } from './marks.ts';
import { SIDE, TO_GRID } from './stencil.ts';

const FEWEST_SHAPES = 3;
/** With fewer steps of outline in sight, a shape is as good as hidden. */
const SHORTEST_OUTLINE = 4;
/** An intricate shape counts once for each so many steps of outline, or degrees of turning, whichever gives more. */
const [STEPS_PER_SHAPE, DEGREES_PER_SHAPE] = [500, 600];
/** In samples. Turning is counted once in each patch of this size, however often a line comes back to it. */
const PATCH = 4;

/** How little there is to see, as the rest of a sentence that starts with the token's name. */
export function describePlainness(marks: readonly TokenMark[], edges: Edges): string | undefined {
  const seen = [...lengthsByShape(edges.list)].filter(([, length]) => length >= SHORTEST_OUTLINE);
  if (seen.length >= FEWEST_SHAPES) return undefined;
  let worth = 0;
  for (const [shape, length] of seen) {
    const own = marks.filter((mark) => mark.shape === shape);
    worth += Math.max(1, Math.floor(Math.max(length / STEPS_PER_SHAPE, turningOf(own, edges) / DEGREES_PER_SHAPE)));
  }
  if (worth >= FEWEST_SHAPES) return undefined;
  const shown = ['no shape', 'only one shape', 'only two shapes'][seen.length];
  return `shows ${shown} on its background. Give it at least three that can be seen, such as a body, eyes and a pattern.`;
}

/** The degrees through which one shape's outline turns, where it is in sight. */
function turningOf(marks: readonly TokenMark[], { shapes, near }: Edges): number {
  const visited = new Set<number>();
  let [total, patch, isNew] = [0, -1, false];
  for (const { mark, matrix, shape } of marks) {
    const toGrid = multiply(TO_GRID, matrix);
    for (const line of linesOf(mark)) {
      let heading: number | undefined;
      for (let i = 1; i < line.length; i++) {
        const [dx, dy] = [line[i][0] - line[i - 1][0], line[i][1] - line[i - 1][1]];
        if (Math.hypot(dx, dy) < 1e-6) continue;
        const next = Math.atan2(dy, dx) / RADIANS;
        const turn = Math.abs(((next - (heading ?? next) + 540) % 360) - 180);
        heading = next;
        const [column, row] = apply(toGrid, ...line[i - 1]).map(Math.round);
        if (Math.min(column, row) < 0 || Math.max(column, row) >= SIDE) continue;
        const here = Math.floor(row / PATCH) * SIDE + Math.floor(column / PATCH);
        if (here !== patch) [patch, isNew] = [here, !visited.has(here)];
        visited.add(here);
        const at = row * SIDE + column;
        if (isNew && shapes[at] <= shape && (shapes[at] === shape || near[at])) total += turn;
      }
    }
  }
  return total;
}
