import { boxAround } from '../../drawing/box.ts';
import { IDENTITY, invert, type Matrix, placement } from '../../drawing/matrix.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { countSegments } from '../../drawing/path.ts';
import { AT_REST, type GroupNode, type Leaf, type Node, outlineKey, type Scene } from '../../drawing/scene.ts';
import { centerOf } from '../picture/grid.ts';
import type { Cell } from '../rules.ts';
import { SQUARE } from '../theme.ts';
import { hasMiddleIn } from './empty-board.ts';
import type { BoundedMark } from './patch.ts';

/** A side of a token's own outline may be a mark by itself, which lies on the cell's edge. */
const OWN = SQUARE + 4;

export function marksIn(marks: readonly BoundedMark[], cell: Cell): BoundedMark[] {
  const { x, y } = centerOf(cell);
  const square = boxAround(x, y, OWN, OWN);
  return marks.filter((mark) => hasMiddleIn(mark, square));
}

/** A cell's own marks, as a still drawing of that square. */
export function tokenDrawing(own: readonly BoundedMark[], cell: Cell, scene: Scene): Scene {
  const { x, y } = centerOf(cell);
  const outlines: Record<string, number[]> = {};
  const children = own.map((flat): Node => {
    const { mark, matrix, opacity } = flat;
    const leaf = leafOf(flat);
    if (leaf.kind === 'text' && !mark.letters) outlines[outlineKey(leaf.text, leaf.bold)] = mark.path;
    let node =
      isSame(matrix, IDENTITY) && opacity === 1 ? leaf : group(matrix, leaf, { pose: { ...AT_REST, opacity } });
    for (let { window } = flat; window; window = window.outer) {
      const { paths, hides, matrix } = window;
      node = group(matrix, group(invert(matrix) ?? IDENTITY, node), { clip: { paths, hides } });
    }
    return node;
  });
  const drawing: Scene = {
    format: scene.format,
    x: 0,
    y: 0,
    width: SQUARE,
    height: SQUARE,
    background: null,
    title: '',
    description: '',
    markers: [],
    duration: 0,
    symbols: [],
    trails: [],
    depth: 0,
    outlines,
    nodes: [{ kind: 'group', matrix: placement(-x, -y), pose: AT_REST, children }],
    segments: own.reduce((sum, { mark }) => sum + Math.max(countSegments(mark.path), 1), 0),
  };
  return sceneOf(drawing, 'mark');
}

const isSame = (a: Matrix, b: Matrix): boolean => a.every((each, i) => each === b[i]);

function group(matrix: Matrix, child: Node, more?: Partial<GroupNode>): Node {
  return { kind: 'group', matrix, pose: AT_REST, children: [child], ...more };
}

function leafOf({ mark: { node, paint, path, width, matrix } }: BoundedMark): Leaf {
  if (node?.kind === 'text') {
    const text = node.letters[node.offsets.indexOf(matrix?.[4] ?? 0)];
    return { kind: 'text', at: 0, paint, text, bold: node.bold, matrix: IDENTITY, letters: [text], offsets: [0] };
  }
  if (width === undefined) return { kind: 'fill', at: 0, paint, path };
  if (node?.kind === 'dot') return { kind: 'dot', at: 0, paint, x: node.x, y: node.y, radius: node.radius };
  return { kind: 'stroke', at: 0, paint, size: width, path };
}
