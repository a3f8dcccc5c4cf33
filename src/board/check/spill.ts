import { pathBounds } from '../../drawing/bounds.ts';
import { type Box, EMPTY, include, join, overlap, transformBox } from '../../drawing/box.ts';
import { apply } from '../../drawing/matrix.ts';
import { alphaOf } from '../../drawing/paint.ts';
import { listed } from '../../text/listed.ts';
import { SQUARE } from '../theme.ts';
import { linesOf, type TokenMark } from './marks.ts';

/** How far past a side is fair. A dot that covers the corners passes each side by 21. */
const MOST_SPILL = 30;

/** What lies well outside the square, as the rest of a sentence that starts with the token's name. */
export function describeSpill(marks: readonly TokenMark[]): string | undefined {
  const { left, right, top, bottom } = marks.map(reachOf).reduce(join, EMPTY);
  const sides = Object.entries({ left: -left, right, top, bottom: -bottom })
    .map(([side, reach]) => ({ side, past: Math.round(reach - SQUARE / 2) }))
    .filter(({ past }) => past > MOST_SPILL);
  if (sides.length === 0) return undefined;
  const named = `the ${listed(sides.map(({ side }) => side))} side${sides.length > 1 ? 's' : ''}`;
  const advice = 'If it is meant to be seen, move it or make it smaller: the square runs from −50 to 50.';
  return `draws up to ${Math.max(...sides.map(({ past }) => past))} steps past ${named} of its square, and that part is cut off. ${advice}`;
}

function reachOf({ mark, matrix, window }: TokenMark): Box {
  const { paint, width = 0 } = mark;
  if (alphaOf(paint) === 0) return EMPTY;
  const radius = width / 2;
  const [wide, tall] = [radius * Math.hypot(matrix[0], matrix[2]), radius * Math.hypot(matrix[1], matrix[3])];
  let box = { ...EMPTY };
  for (const line of linesOf(mark)) {
    for (const point of line) {
      const [x, y] = apply(matrix, point[0], point[1]);
      include(box, x - wide, y - tall);
      include(box, x + wide, y + tall);
    }
  }
  for (let each = window; each; each = each.outer) {
    if (!each.hides) box = overlap(box, transformBox(pathBounds(each.paths.flat()), each.matrix));
  }
  return box;
}
