// Ways to move a drawing onto its model. Each is a guess, to be checked by comparing again.
import { cornersOf, isEmpty, middleOf, sizeOf, transformBox } from '../drawing/box.ts';
import {
  apply,
  IDENTITY,
  type Matrix,
  multiply,
  type Point,
  placement,
  RADIANS,
  stretchOf,
} from '../drawing/matrix.ts';
import { counted } from '../text/plural.ts';
import { areSame, faultsOf } from './faults.ts';
import { type Picture, pictureOf } from './picture.ts';
import { type Aspect, inkBounds } from './sight.ts';

/** In pixels. Two pictures whose sizes differ by more are not one shape in two places. */
const MOST_SIZE_GAP = 2;
/** What is smaller than its model by more than this has no shape to speak of. */
const MOST_SCALE = 50;

const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

/** The drawing, slid to leave the fewest faults. If a part is missing, the middles do not meet, but a corner will. */
export function slidOnto(drawing: Picture, model: Picture, aspect: Aspect): Picture {
  const [from, to] = [drawing, model].map((picture) => {
    const ink = inkBounds(picture);
    return isEmpty(ink) ? [] : [middleOf(ink), firstSideOf(picture)[0], ...cornersOf(ink)];
  });
  let [best, fewest] = [drawing, Infinity];
  const tried: Point[] = [];
  for (const slide of to.slice(0, from.length).map((point, i) => minus(point, from[i]))) {
    if (fewest === 0 || tried.some((other) => Math.hypot(...minus(slide, other)) < 0.5)) continue;
    tried.push(slide);
    const slid = pictureOf(drawing.scene, placement(...slide));
    const { length } = faultsOf(slid, model, aspect, (faults) => faults.length >= fewest);
    if (length < fewest) [best, fewest] = [slid, length];
  }
  return best;
}

const RIGHT = 'Your drawing has the right shape, but it is';

/** Whether one picture is the other, once it has been changed by a matrix and their middles meet. */
function fits(one: Picture, other: Picture, aspect: Aspect, matrix: Matrix, pen?: number): boolean {
  const changed = (matrix: Matrix) => pictureOf(one.scene, multiply(matrix, one.matrix), pen);
  const keepsBox = pen === undefined && matrix[0] * matrix[1] === 0;
  const [ink, goal] = [keepsBox ? transformBox(inkBounds(one), matrix) : inkBounds(changed(matrix)), inkBounds(other)];
  const slack = MOST_SIZE_GAP * stretchOf(matrix);
  if (!minus(sizeOf(ink), sizeOf(goal)).every((gap) => Math.abs(gap) <= slack)) return false;
  return areSame(changed(multiply(placement(...minus(middleOf(goal), middleOf(ink))), matrix)), other, aspect);
}

export function describePen(drawing: Picture, model: Picture, aspect: Aspect): string | undefined {
  const [pen, goal] = [drawing, model].map(penOf);
  if (pen && goal && pen !== goal && areSame(pictureOf(drawing.scene, drawing.matrix, goal), model, aspect))
    return `Your lines should be ${counted(goal, 'pixel')} wide, not ${pen}.`;
}

/** A slide that any line is allowed cannot be the cause, and nor can one that was to be ignored. */
function describeSlide(drawing: Picture, model: Picture): string | undefined {
  const [x, y] = minus(middleOf(inkBounds(drawing)), middleOf(inkBounds(model))).map(Math.round);
  if (Math.hypot(x, y) < 2 || drawing.matrix !== IDENTITY) return undefined;
  const across = x && `${counted(Math.abs(x), 'pixel')} too far ${x < 0 ? 'left' : 'right'}`;
  const up = y && `${counted(Math.abs(y), 'pixel')} too ${y < 0 ? 'low' : 'high'}`;
  return `${RIGHT} ${[across, up].filter(Boolean).join(' and ')}.`;
}

/** The smaller picture is enlarged, since shrinking would hide faults. Its pen may have grown with it, or not. */
export function describeSize(drawing: Picture, model: Picture, aspect: Aspect): string | undefined {
  const lengthOf = (picture: Picture, pen = 0) => Math.max(...sizeOf(inkBounds(picture))) - pen;
  const [small, large] = [drawing, model].sort((a, b) => lengthOf(a) - lengthOf(b));
  if (lengthOf(large) - lengthOf(small) <= MOST_SIZE_GAP) return undefined;
  for (const pen of new Set([penOf(large), undefined])) {
    const scale = lengthOf(large, pen) / lengthOf(small, pen && penOf(small));
    if (!(scale > 1 && scale < MOST_SCALE) || !fits(small, large, aspect, placement(0, 0, 0, scale), pen)) continue;
    const [how, share] = small === drawing ? ['small', 1 / scale] : ['large', scale];
    return `${RIGHT} too ${how}: about ${Math.round(100 * share)}% of the size that it should be.`;
  }
}

/** A shape that fits as it stands is never called mirrored or turned, though a square would fit that way too. */
export function describeMove(drawing: Picture, model: Picture, aspect: Aspect): string | undefined {
  if (fits(drawing, model, aspect, IDENTITY)) return describeSlide(drawing, model);
  if (fits(drawing, model, aspect, placement(0, 0, 0, -1, 1))) return `${RIGHT} mirrored, left for right.`;
  if (fits(drawing, model, aspect, placement(0, 0, 0, 1, -1))) return `${RIGHT} mirrored, top for bottom.`;
  const atStart = ((headingOf(model) - headingOf(drawing) + 540) % 360) - 180;
  const turn = [atStart, 180, 90, -90].find(
    (turn) => Math.round(turn) && fits(drawing, model, aspect, placement(0, 0, turn)),
  );
  if (turn)
    return `${RIGHT} turned ${counted(Math.round(Math.abs(turn)), 'degree')} too far to the ${turn < 0 ? 'left' : 'right'}.`;
}

/** The width of a picture's lines, if they all have the same. */
function penOf({ pieces }: Picture): number | undefined {
  const widths = pieces.flatMap(({ flat: { mark, matrix } }) =>
    mark.node?.kind === 'stroke' ? Number((mark.node.size * stretchOf(matrix)).toPrecision(3)) : [],
  );
  return new Set(widths).size === 1 ? widths[0] : undefined;
}

/** Two programs for one picture often start alike, so their first moves hint at how one lies to the other. */
function firstSideOf({ pieces: [{ flat, lines }] }: Picture): Point[] {
  return [lines[0][0], lines[0][1] ?? lines[0][0]].map((point) => apply(flat.matrix, ...point));
}

function headingOf(picture: Picture): number {
  const [from, to] = firstSideOf(picture);
  return Math.atan2(to[1] - from[1], to[0] - from[0]) / RADIANS;
}
