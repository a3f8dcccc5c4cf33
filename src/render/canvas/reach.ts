// Which pixels a part may touch. That can be more than its bounds, is never less, and is quicker to work out.
import { type Box, EMPTY, include } from '../../drawing/box.ts';
import { EM } from '../../drawing/font.ts';
import { type Matrix, multiply } from '../../drawing/matrix.ts';
import { isLayer, type Part } from '../../drawing/parts.ts';
import { ARC, MOVE, type Path, SPAN } from '../../drawing/path.ts';

/** A line is never painted thinner than a pixel. */
const HAIRLINE = 1;
/** How far a letter from the system's fonts is taken to stick out of its room, as one with many accents does. */
const OVERHANG = 3 * EM;
/** Sums that should come to a whole number may be out by a little. */
const ROUNDING = 1e-6;

/** In whole pixels, and no more than `canvas`. */
export function reachOf(part: Part, view: Matrix, canvas: Box): Box {
  const box = { ...EMPTY };
  includePart(box, part, view);
  return {
    left: Math.max(canvas.left, Math.floor(box.left + ROUNDING)),
    bottom: Math.max(canvas.bottom, Math.floor(box.bottom + ROUNDING)),
    right: Math.min(canvas.right, Math.ceil(box.right - ROUNDING)),
    top: Math.min(canvas.top, Math.ceil(box.top - ROUNDING)),
  };
}

function includePart(box: Box, part: Part, view: Matrix): void {
  const matrix = part.matrix ? multiply(view, part.matrix) : view;
  if (!isLayer(part)) {
    includePath(box, part.path, matrix, part.letters === undefined ? (part.width ?? 0) / 2 : OVERHANG, HAIRLINE);
  } else if (part.clip && !part.clip.hides) for (const path of part.clip.paths) includePath(box, path, matrix, 0, 0);
  else for (const inner of part.inside()) includePart(box, inner, matrix);
}

/**
 * Grows `box` to hold a path, with a margin of `pen` in the path's own units and `pixels` more. A curve lies within its
 * control points, and an arc within its circle.
 */
function includePath(box: Box, path: Path, matrix: Matrix, pen: number, pixels: number): void {
  const [a, b, c, d, e, f] = matrix;
  const [wide, tall] = [Math.sqrt(a * a + c * c), Math.sqrt(b * b + d * d)];
  for (let i = 0; i < path.length; i += SPAN[path[i]]) {
    const isArc = path[i] === ARC;
    const radius = isArc ? pen + path[i + 3] : pen;
    for (let j = i + 1; j < i + (isArc ? SPAN[MOVE] : SPAN[path[i]]); j += 2) {
      const x = a * path[j] + c * path[j + 1] + e;
      const y = b * path[j] + d * path[j + 1] + f;
      include(box, x - radius * wide - pixels, y - radius * tall - pixels);
      include(box, x + radius * wide + pixels, y + radius * tall + pixels);
    }
  }
}

export function hasPixels({ left, bottom, right, top }: Box): boolean {
  return left < right && bottom < top;
}

/** As a canvas's calls take it. Its y goes down, so a box's bottom is its first row. */
export function rectangleOf({ left, bottom, right, top }: Box): [x: number, y: number, width: number, height: number] {
  return [left, bottom, right - left, top - bottom];
}
