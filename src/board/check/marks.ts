import { textBounds, viewOf } from '../../drawing/bounds.ts';
import { type Box, boxAround } from '../../drawing/box.ts';
import type { Paint } from '../../drawing/color.ts';
import { type Matrix, multiply, type Point, placement } from '../../drawing/matrix.ts';
import { flatten, type Path } from '../../drawing/path.ts';
import { groupMatrix, type Node, outlineKey, type Scene, type Text } from '../../drawing/scene.ts';

export interface Clip {
  box: Box;
  matrix: Matrix;
  outer?: Clip;
}

interface Setting {
  /** From a mark's own coordinates to the token's. */
  matrix: Matrix;
  opacity: number;
  clip?: Clip;
}

/** One patch of one color: the inside of its `parts`, or with a `radius` a line along them. */
export interface Mark extends Setting {
  color: Paint;
  parts: Point[][];
  radius?: number;
  /** Counted from 1. A fill shares its number with its outline, and so do the pieces of one long line. */
  shape: number;
}

/** All that a still picture paints, bottom to top, with its groups and symbols opened out. */
export function marksOf(picture: Scene): Mark[] {
  const marks: Mark[] = [];
  let shape = 0;

  function addScene(scene: Scene, setting: Setting): void {
    const { background: color, nodes } = scene;
    if (color) marks.push({ ...setting, color, parts: [ringOf(viewOf(scene))], shape: ++shape });
    addNodes(nodes, scene, setting);
  }

  function addNodes(nodes: readonly Node[], scene: Scene, setting: Setting): void {
    for (const [i, node] of nodes.entries()) {
      if (node.kind === 'group') {
        const inside = within(setting, groupMatrix(node), node.clip && boxAround(0, 0, ...node.clip));
        if (node.pose.opacity > 0)
          addNodes(node.children, scene, { ...inside, opacity: inside.opacity * node.pose.opacity });
      } else if (node.kind === 'placed') {
        const symbol = scene.symbols[node.symbol];
        addScene(symbol, within(setting, node.matrix, viewOf(symbol)));
      } else if (node.kind === 'text') {
        addText(node, scene, setting);
      } else {
        if (!carriesOn(node, nodes[i - 1])) shape++;
        const parts: Point[][] = node.kind === 'dot' ? [[[node.x, node.y]]] : flatten(node.path);
        const radius = node.kind === 'dot' ? node.radius : node.kind === 'stroke' ? node.size / 2 : undefined;
        const { matrix, opacity, clip } = setting;
        marks.push({ matrix, opacity, clip, color: node.color, parts, radius, shape });
      }
    }
  }

  function addText(text: Text, scene: Scene, setting: Setting): void {
    for (const [i, letter] of text.letters.entries()) {
      const outline = scene.outlines[outlineKey(letter, text.bold)];
      const parts = outline
        ? flatten(outline)
        : [ringOf(textBounds({ ...text, letters: [letter], offsets: [0] }, scene))];
      const inside = within(setting, multiply(text.matrix, placement(text.offsets[i], 0)));
      marks.push({ ...inside, color: text.color, parts, shape: ++shape });
    }
  }

  addScene(picture, { matrix: placement(-picture.x, -picture.y), opacity: 1 });
  return marks;
}

export function ringOf({ left, bottom, right, top }: Box): Point[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

function within({ matrix: outerMatrix, opacity, clip: outer }: Setting, inner: Matrix, box?: Box): Setting {
  const matrix = multiply(outerMatrix, inner);
  return { matrix, opacity, clip: box ? { box, matrix, outer } : outer };
}

function carriesOn(node: Node, before: Node | undefined): boolean {
  if (node.kind !== 'stroke') return false;
  const startsAt = (path: Path, i: number) => path[i] === node.path[1] && path[i + 1] === node.path[2];
  if (before?.kind === 'fill') return startsAt(before.path, 1);
  if (before?.kind !== 'stroke' || before.color !== node.color || before.size !== node.size) return false;
  return startsAt(before.path, before.path.length - 2);
}
