// A still picture as straight segments, which can be cut down to what bears on one box.

import { markBounds } from '../drawing/bounds.ts';
import { type Box, EMPTY, isEmpty, join, middleOf, overlap, sizeOf, transformBox, widen } from '../drawing/box.ts';
import { isWithin } from '../drawing/hit-test.ts';
import { IDENTITY, invert, type Matrix, type Point, stretchOf } from '../drawing/matrix.ts';
import { flatOf, type Paint } from '../drawing/paint.ts';
import { type ClipChain, type FlatMark, flattenParts, linesOf, partsOf } from '../drawing/parts.ts';
import { LINE, MOVE } from '../drawing/path.ts';
import type { Scene } from '../drawing/scene.ts';

export interface Picture {
  scene: Scene;
  /** How the scene has been moved. */
  matrix: Matrix;
  background: Paint;
  /** Bottom to top. */
  pieces: Piece[];
  /** All that may be seen. Some of it may be hidden, or have the background's color. */
  bounds: Box;
}

/** A mark, or the part of it that bears on some box. Its points are in the mark's own coordinates. */
export interface Piece {
  flat: FlatMark;
  bounds: Box;
  toOwn: Matrix;
  /** The segments of its line or outline that put an edge in the box. */
  edges: Point[][];
  /** What is painted: a line's segments, or a fill's polygons. */
  lines: Point[][];
}

/** A thinner line is seen all the same, but could slip between the samples. */
const THINNEST = 1.1;
const WHITE = flatOf('#ffffff');

/** With a `pen`, every line has that width, whatever the matrix. */
export function pictureOf(scene: Scene, matrix = IDENTITY, pen?: number): Picture {
  const marks = flattenParts(partsOf(scene.nodes, scene), matrix).map((flat) => {
    const { width, node } = flat.mark;
    if (!width) return flat;
    const stretch = stretchOf(flat.matrix);
    const seen = (node?.kind === 'stroke' && pen) || width * stretch;
    return { ...flat, mark: { ...flat.mark, width: Math.max(THINNEST, seen) / stretch } };
  });
  const pieces = marks.flatMap(pieceOf);
  const bounds = pieces.reduce((box, piece) => join(box, piece.bounds), EMPTY);
  return {
    scene,
    matrix,
    background: scene.background ?? WHITE,
    pieces: pieces.concat(clipsOf(marks).flatMap(pieceOf)),
    bounds,
  };
}

/** A clip makes edges too, so each is given as a fill that cannot be seen. */
function clipsOf(marks: FlatMark[]): FlatMark[] {
  const clips = new Set<ClipChain>();
  for (const { window } of marks) for (let each = window; each; each = each.outer) clips.add(each);
  return [...clips].map(({ paths, matrix }) => ({ mark: { paint: WHITE, path: paths.flat() }, matrix, opacity: 0 }));
}

function pieceOf(flat: FlatMark): Piece[] {
  const [toOwn, bounds] = [invert(flat.matrix), markBounds(flat)];
  if (!toOwn || isEmpty(bounds)) return [];
  const isFill = flat.mark.width === undefined;
  const lines = linesOf(flat.mark);
  const edges = lines.flatMap((line) => {
    const sides = line.map((to, i) => [line.at(i - 1) as Point, to]);
    return isFill || line.length === 1 ? sides : sides.slice(1);
  });
  return [{ flat, bounds, toOwn, edges, lines: isFill ? lines : edges }];
}

/** What is left paints the box just as these pieces do. */
export function cutTo(box: Box, pieces: Piece[]): Piece[] {
  const kept: Piece[] = [];
  for (const piece of pieces) {
    if (isEmpty(overlap(piece.bounds, box))) continue;
    const own = transformBox(box, piece.toOwn);
    const center = middleOf(own);
    const reach = Math.hypot(...sizeOf(own)) / 2;
    const { width } = piece.flat.mark;
    const radius = (width ?? 0) / 2;
    const near = (distance: number, lines: Point[][]) => lines.filter(([a, b]) => isWithin(distance, center, a, b));
    if (width === undefined) {
      const lines = piece.lines.map((polygon) => trimmed(polygon, widen(own, 1e-6)));
      kept.push({ ...piece, edges: near(reach, piece.edges), lines });
      continue;
    }
    const lines = near(radius + reach, piece.lines);
    const [covering] = radius > reach ? near(radius - reach, lines) : [];
    if (covering) kept.push({ ...piece, edges: [], lines: [covering] });
    else if (lines.length > 0) kept.push({ ...piece, edges: lines, lines });
  }
  return kept;
}

/** Drops each corner that lies past the same side of the box as its neighbors, which changes nothing inside it. */
function trimmed(polygon: Point[], { left, right, bottom, top }: Box): Point[] {
  const sidesOf = ([x, y]: Point) => +(x < left) | (+(x > right) << 1) | (+(y < bottom) << 2) | (+(y > top) << 3);
  let before = 0;
  return polygon.filter((corner, i) => {
    if (before & sidesOf(corner) & sidesOf(polygon[i + 1] ?? polygon[0])) return false;
    before = sidesOf(corner);
    return true;
  });
}

/** The pieces as the sampler takes them. */
export function marksOf(pieces: Piece[]): FlatMark[] {
  return pieces.map(({ flat, lines }) => {
    const path: number[] = [];
    for (const line of lines) for (let i = 0; i < line.length; i++) path.push(i ? LINE : MOVE, line[i][0], line[i][1]);
    return { ...flat, mark: { paint: flat.mark.paint, width: flat.mark.width, path } };
  });
}
