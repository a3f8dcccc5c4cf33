import { boundsOf } from './bounds.ts';
import { type Box, cornersOf, holds, transformBox } from './box.ts';
import { IDENTITY, type Matrix, multiply } from './matrix.ts';
import { alphaOf, type Paint } from './paint.ts';
import { everyNode, groupMatrix, type Node, type Scene } from './scene.ts';

/** Black on light paper, and light on dark. */
const PEN: Paint = { kind: 'role', role: 'pen' };

/** Past so many patches of paint, all is taken to be painted. A line makes a patch if it is this wide. */
const [MOST_PATCHES, BROAD] = [200, 8];

/**
 * For a scene that goes on a palette's paper, which may be dark. What the default black pen drew on bare paper comes
 * to follow the palette. On the drawing's own paint, as an eye is on a face, it stays black.
 */
export function withReadablePen(scene: Scene): Scene {
  if (!usesDefaultPen(scene)) return scene;
  const patches: Box[] = [];
  const symbols = [...scene.symbols];

  function recolored(node: Node, matrix: Matrix, opacity: number): Node {
    if (patches.length === MOST_PATCHES) return node;
    if (node.kind === 'group') {
      const inner = multiply(matrix, groupMatrix(node));
      return { ...node, children: node.children.map((child) => recolored(child, inner, opacity * node.pose.opacity)) };
    }
    const box = (): Box => transformBox(boundsOf([node], scene), matrix);
    const isBare = (): boolean =>
      patches.length === 0 || cornersOf(box()).some((corner) => !patches.some((patch) => holds(patch, ...corner)));
    if (isDefault(node)) return isBare() ? ({ ...node, paint: PEN } as Node) : node;
    if (node.kind === 'text' || (node.kind === 'stroke' && node.size < BROAD) || !isBare()) return node;
    if (node.kind === 'placed' && !symbols[node.symbol].background)
      symbols[node.symbol] = withReadablePen(symbols[node.symbol]);
    const cover = node.kind === 'placed' ? opacity : opacity * alphaOf(node.paint);
    if (cover >= 0.5 && node.until === undefined) patches.push(box());
    return node;
  }

  return { ...scene, nodes: scene.nodes.map((node) => recolored(node, IDENTITY, 1)), symbols };
}

function isDefault(node: Node): boolean {
  return 'paint' in node && 'isDefault' in node.paint;
}

function usesDefaultPen({ nodes, symbols }: Scene): boolean {
  const all = everyNode(nodes);
  if (all.some(isDefault)) return true;
  // A live scene holds symbols that it no longer shows.
  const placed = new Set(all.filter((node) => node.kind === 'placed').map(({ symbol }) => symbols[symbol]));
  return [...placed].some(usesDefaultPen);
}
