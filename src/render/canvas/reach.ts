// Which pixels a part may touch. That can be more than its bounds, is never less, and is quicker to work out.
import { type Box, EMPTY, include, join, overlap, transformBox, widen } from '../../drawing/box.ts';
import { type Matrix, multiply } from '../../drawing/matrix.ts';
import { isLayer, type Part } from '../../drawing/parts.ts';
import { ARC, type Path, SPAN } from '../../drawing/path.ts';

/** A line is never painted thinner than a pixel. */
const HAIRLINE = 1;
/** Sums that should come to a whole number may be out by a little. */
const ROUNDING = 1e-6;

/** In whole pixels, and no more than `canvas`. */
export function reachOf(part: Part, view: Matrix, canvas: Box): Box {
  const matrix = part.matrix ? multiply(view, part.matrix) : view;
  if (!isLayer(part)) {
    // A letter from the system's fonts may stick out of its room by any amount.
    if (part.letters !== undefined) return canvas;
    const box = transformBox(widen(hullOf(part.path), (part.width ?? 0) / 2), matrix);
    return overlap(inWholePixels(widen(box, HAIRLINE)), canvas);
  }
  const { clip } = part;
  const boxes =
    clip && !clip.hides
      ? clip.paths.map((path) => inWholePixels(transformBox(hullOf(path), matrix)))
      : part.inside().map((inner) => reachOf(inner, matrix, canvas));
  return overlap(boxes.reduce(join, EMPTY), canvas);
}

export function hasPixels({ left, bottom, right, top }: Box): boolean {
  return left < right && bottom < top;
}

/** As a canvas's calls take it. Its y goes down, so a box's bottom is its first row. */
export function rectangleOf({ left, bottom, right, top }: Box): [x: number, y: number, width: number, height: number] {
  return [left, bottom, right - left, top - bottom];
}

/** A curve lies within the points that steer it, and an arc within its circle. */
function hullOf(path: Path): Box {
  const box = { ...EMPTY };
  for (let i = 0; i < path.length; i += SPAN[path[i]]) {
    if (path[i] === ARC) {
      for (const way of [-path[i + 3], path[i + 3]]) include(box, path[i + 1] + way, path[i + 2] + way);
    } else for (let j = i + 1; j < i + SPAN[path[i]]; j += 2) include(box, path[j], path[j + 1]);
  }
  return box;
}

function inWholePixels(box: Box): Box {
  const { left, bottom, right, top } = widen(box, -ROUNDING);
  return { left: Math.floor(left), bottom: Math.floor(bottom), right: Math.ceil(right), top: Math.ceil(top) };
}
