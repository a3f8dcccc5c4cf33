// A token as shapes, and the grid on which its square is sampled.
import { boxAround } from '../../drawing/box.ts';
import { placement } from '../../drawing/matrix.ts';
import { isSamePaint } from '../../drawing/paint.ts';
import { backgroundOf, type FlatMark, flattenParts, type Mark, partsOf } from '../../drawing/parts.ts';
import type { Path } from '../../drawing/path.ts';
import { type Samples, sample } from '../../drawing/samples.ts';
import type { Scene } from '../../drawing/scene.ts';
import { gridOver } from '../../drawing/stencil.ts';
import { SQUARE } from '../theme.ts';

/** Samples to one of the turtle's steps. */
export const FINENESS = 2;
const BOX = boxAround(0, 0, SQUARE, SQUARE);
export const { columns: SIDE, toGrid: TO_GRID } = gridOver(BOX, FINENESS);

export interface ShapeMark extends FlatMark {
  /** Counted from 1. A fill shares its number with its outline, and so do the pieces of one long line. */
  shape: number;
}

/** All that a still picture paints, bottom to top. */
export function marksOf(scene: Scene): ShapeMark[] {
  const marks = flattenParts(backgroundOf(scene).concat(partsOf(scene.nodes, scene)), placement(-scene.x, -scene.y));
  let shape = 0;
  return marks.map((set, i) => {
    if (marks[i - 1]?.matrix !== set.matrix || !carriesOn(set.mark, marks[i - 1].mark)) shape++;
    return { ...set, shape };
  });
}

function carriesOn({ node, path, paint, width }: Mark, before: Mark): boolean {
  if (node?.kind !== 'stroke') return false;
  const startsAt = (other: Path, i: number) => other[i] === path[1] && other[i + 1] === path[2];
  if (before.node?.kind === 'fill') return startsAt(before.path, 1);
  const isSamePen = before.node?.kind === 'stroke' && before.width === width && isSamePaint(before.paint, paint);
  return isSamePen && startsAt(before.path, before.path.length - 2);
}

export function sampleSquare(marks: readonly FlatMark[]): Samples {
  return sample(marks, BOX, FINENESS);
}
