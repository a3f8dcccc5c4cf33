import { type Box, boxAround } from './box.ts';
import { BASELINE, EM, LINE_HEIGHT, roomFor } from './font.ts';
import { getOrCompute } from './get-or-compute.ts';
import { IDENTITY, invert, type Matrix, multiply, type Point, placement } from './matrix.ts';
import { symbolOf } from './moment.ts';
import { type Paint, transformPaint } from './paint.ts';
import { flatten, MOVE, type Path, rectanglePath } from './path.ts';
import {
  type Clip,
  type GroupNode,
  groupMatrix,
  type Leaf,
  type Node,
  outlineKey,
  type Placed,
  type Scene,
  type Text,
} from './scene.ts';

// The one traversal. Every kind of node opens into marks and layers, which is all that the painter, the bounds, the hit
// test and the checks have to know.

export type Part = Mark | Layer;

/** One patch of one paint: the inside of its path, or with a `width` a line along it. A line of one point is a dot. */
export interface Mark {
  /** A scene's own background has none. */
  node?: Leaf;
  paint: Paint;
  path: Path;
  width?: number;
  /** A letter has coordinates of its own, and is filled by the nonzero rule. */
  matrix?: Matrix;
  /** Letters for the system's fonts to paint. The path is the room that they have. */
  letters?: string;
}

/** Parts that are moved, faded and clipped as one. */
export interface Layer {
  node: GroupNode | Placed | Text;
  matrix: Matrix;
  opacity: number;
  clip?: Clip;
  inside(): Part[];
}

/** What the nodes of a scene refer to. */
export type Stores = Pick<Scene, 'symbols' | 'outlines'>;

export function isLayer(part: Part): part is Layer {
  return 'inside' in part;
}

/** The part of a scene that is shown. */
export function viewOf({ x, y, width, height }: Pick<Scene, 'x' | 'y' | 'width' | 'height'>): Box {
  return boxAround(x, y, width, height);
}

/** The still picture of these nodes, bottom to top. `withGone` adds those that have gone by then. */
export function partsOf(nodes: readonly Node[], stores: Stores, withGone = false): Part[] {
  return nodes.filter(({ until }) => withGone || until === undefined).map((node) => partOf(node, stores, withGone));
}

export function backgroundOf(scene: Scene, node?: Placed): Part[] {
  return scene.background ? [{ node, paint: scene.background, path: rectanglePath(viewOf(scene)) }] : [];
}

function partOf(node: Node, stores: Stores, withGone: boolean): Part {
  switch (node.kind) {
    case 'stroke':
      return { node, paint: node.paint, path: node.path, width: node.size };
    case 'fill':
      return { node, paint: node.paint, path: node.path };
    case 'dot':
      return { node, paint: node.paint, path: [MOVE, node.x, node.y], width: 2 * node.radius };
    case 'text':
      return { node, matrix: node.matrix, opacity: 1, inside: () => lettersIn(node, stores) };
    case 'placed': {
      const clip = { paths: [rectanglePath(viewOf(stores.symbols[node.symbol]))] };
      const inside = (symbol = symbolOf(node, stores)): Part[] =>
        backgroundOf(symbol, node).concat(partsOf(symbol.nodes, symbol, withGone));
      return { node, matrix: node.matrix, opacity: 1, clip, inside };
    }
    case 'group': {
      const inside = (): Part[] => partsOf(node.children, stores, withGone);
      return { node, matrix: groupMatrix(node), opacity: node.pose.opacity, clip: node.clip, inside };
    }
  }
}

function lettersIn(node: Text, { outlines }: Stores): Mark[] {
  return node.letters.map((letters, i) => {
    const matrix = placement(node.offsets[i], 0);
    const paint = transformPaint(node.paint, invert(multiply(node.matrix, matrix)));
    const outline = outlines[outlineKey(letters, node.bold)];
    if (outline) return { node, paint, matrix, path: outline };
    const room = { left: 0, bottom: -BASELINE * EM, right: roomFor(letters), top: (LINE_HEIGHT - BASELINE) * EM };
    return { node, paint, matrix, path: rectanglePath(room), letters };
  });
}

const letterLines = new WeakMap<Path, Point[][]>();

/** A mark in straight lines. They take many times the room of its path, so only a letter's are kept. */
export function linesOf({ path, matrix }: Mark): Point[][] {
  return matrix ? getOrCompute(letterLines, path, () => flatten(path)) : flatten(path);
}

/** A clip, with the way from its coordinates to the picture's, and the clips around it. */
export interface ClipChain extends Clip {
  matrix: Matrix;
  outer?: ClipChain;
}

/** A mark with all the layers around it worked in. */
export interface FlatMark {
  mark: Mark;
  /** From the mark's coordinates to the picture's. */
  matrix: Matrix;
  opacity: number;
  window?: ClipChain;
  /** The source line that placed the drawing that it is in. */
  line?: number;
}

/** All that some parts paint, bottom to top, as one list. */
export function flattenParts(parts: readonly Part[], matrix = IDENTITY): FlatMark[] {
  const marks: FlatMark[] = [];
  function add(parts: readonly Part[], around: Omit<FlatMark, 'mark'>): void {
    for (const part of parts) {
      const matrix = part.matrix ? multiply(around.matrix, part.matrix) : around.matrix;
      if (!isLayer(part)) marks.push({ ...around, matrix, mark: part });
      else if (part.opacity > 0) {
        const window = part.clip ? { ...part.clip, matrix, outer: around.window } : around.window;
        const line = around.line ?? (part.node.kind === 'placed' ? part.node.line : undefined);
        add(part.inside(), { matrix, opacity: around.opacity * part.opacity, window, line });
      }
    }
  }
  add(parts, { matrix, opacity: 1 });
  return marks;
}
