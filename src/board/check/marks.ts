import { kept } from '../../drawing/kept.ts';
import { marksIn, type SetMark } from '../../drawing/marks.ts';
import { type Point, placement } from '../../drawing/matrix.ts';
import { isSamePaint } from '../../drawing/paint.ts';
import { backgroundOf, type Mark, partsOf } from '../../drawing/parts.ts';
import { flatten, type Path } from '../../drawing/path.ts';
import type { Scene } from '../../drawing/scene.ts';

export interface TokenMark extends SetMark {
  /** Counted from 1. A fill shares its number with its outline, and so do the pieces of one long line. */
  shape: number;
}

/** All that a token's still picture paints, bottom to top. */
export function marksOf(token: Scene): TokenMark[] {
  const marks = marksIn(backgroundOf(token).concat(partsOf(token.nodes, token)), placement(-token.x, -token.y));
  let shape = 0;
  return marks.map((set, i) => {
    if (marks[i - 1]?.matrix !== set.matrix || !carriesOn(set.mark, marks[i - 1].mark)) shape++;
    return { ...set, shape };
  });
}

const letterLines = new WeakMap<Path, Point[][]>();

/** A mark in straight lines. They take many times the room of its path, so only a letter's are kept. */
export function linesOf({ path, matrix }: Mark): Point[][] {
  return matrix ? kept(letterLines, path, () => flatten(path)) : flatten(path);
}

function carriesOn({ node, path, paint, width }: Mark, before: Mark): boolean {
  if (node?.kind !== 'stroke') return false;
  const startsAt = (other: Path, i: number) => other[i] === path[1] && other[i + 1] === path[2];
  if (before.node?.kind === 'fill') return startsAt(before.path, 1);
  const isSamePen = before.node?.kind === 'stroke' && before.width === width && isSamePaint(before.paint, paint);
  return isSamePen && startsAt(before.path, before.path.length - 2);
}
