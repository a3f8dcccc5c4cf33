import { boundsOf, viewOf } from '../../drawing/bounds.ts';
import { type Box, boxAround, isEmpty, overlap, transformBox, widen } from '../../drawing/box.ts';
import { EM } from '../../drawing/font.ts';
import { IDENTITY, type Matrix, multiply, placement, RADIANS } from '../../drawing/matrix.ts';
import type { Settle } from '../../drawing/palette.ts';
import { CUBIC, LINE, MOVE, type Path, QUADRATIC, SPAN } from '../../drawing/path.ts';
import { type GroupNode, groupMatrix, type Node, outlineKey, type Scene, type Text } from '../../drawing/scene.ts';

export type Context = CanvasRenderingContext2D;

/** What differs between a page, Node and a PDF. */
export interface Backend {
  newContext(width: number, height: number): Context;
  /** Copies all of one context's canvas onto another. */
  stamp(onto: Context, layer: Context, x: number, y: number): void;
  /** The CSS font family for a letter that has no outline. */
  familyFor(letter: string): string;
}

/** From a scene's coordinates to the pixels of a canvas that it fills. */
function fitted(scene: Scene, width: number, height: number): Matrix {
  const { left, top } = viewOf(scene);
  const [across, down] = [width / scene.width, height / scene.height];
  return [across, 0, 0, -down, -left * across, top * down];
}

/** Paints still pictures on a 2D canvas of this many pixels. It takes no notice of time. */
export class Painter {
  readonly context: Context;
  readonly #canvas: Box;
  readonly #settle: Settle;
  readonly #backend: Backend;

  constructor(context: Context, width: number, height: number, settle: Settle, backend: Backend) {
    this.context = context;
    this.#canvas = { left: 0, bottom: 0, right: width, top: height };
    this.#settle = settle;
    this.#backend = backend;
  }

  clear(): void {
    this.context.setTransform(...IDENTITY);
    this.context.clearRect(0, 0, this.#canvas.right, this.#canvas.top);
  }

  /** Covers the canvas with the scene. */
  scene(scene: Scene, nodes = scene.nodes): void {
    this.#view(scene, nodes, fitted(scene, this.#canvas.right, this.#canvas.top));
  }

  /** Paints some of a scene's nodes over what is there. */
  over(scene: Scene, nodes: readonly Node[]): void {
    this.#nodes(nodes, scene, fitted(scene, this.#canvas.right, this.#canvas.top));
  }

  #view(scene: Scene, nodes: readonly Node[], matrix: Matrix): void {
    if (scene.background) {
      this.context.fillStyle = this.#settle(scene.background);
      this.#rectangle(viewOf(scene), matrix);
      this.context.fill();
    }
    this.#nodes(nodes, scene, matrix);
  }

  #nodes(nodes: readonly Node[], scene: Scene, matrix: Matrix): void {
    const { context } = this;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    context.setTransform(...matrix);
    for (const node of nodes) {
      if (node.kind === 'stroke') {
        context.strokeStyle = this.#settle(node.color);
        context.lineWidth = node.size;
        trace(context, node.path);
        context.stroke();
      } else if (node.kind === 'fill') {
        context.fillStyle = this.#settle(node.color);
        trace(context, node.path);
        context.fill('evenodd');
      } else if (node.kind === 'dot') {
        context.fillStyle = this.#settle(node.color);
        context.beginPath();
        context.arc(node.x, node.y, node.radius, 0, 2 * Math.PI);
        context.fill();
      } else {
        if (node.kind === 'group') this.#group(node, scene, matrix);
        else if (node.kind === 'text') this.#text(node, scene, multiply(matrix, node.matrix));
        else this.#symbol(scene.symbols[node.symbol], multiply(matrix, node.matrix));
        context.setTransform(...matrix);
      }
    }
  }

  #symbol(symbol: Scene, matrix: Matrix): void {
    this.#clipped(viewOf(symbol), matrix, () => this.#view(symbol, symbol.nodes, matrix));
  }

  #group(group: GroupNode, scene: Scene, outer: Matrix): void {
    const { opacity, scale, scaleX } = group.pose;
    if (opacity === 0 || scale * scaleX === 0) return;
    const matrix = multiply(outer, groupMatrix(group));
    const paint = (): void => this.#nodes(group.children, scene, matrix);
    if (opacity < 1) this.#faded(group, scene, outer);
    else if (group.clip) this.#clipped(boxAround(0, 0, ...group.clip), matrix, paint);
    else paint();
  }

  /** A group fades as one, so it is painted whole on a canvas of its own: its parts never show through each other. */
  #faded(group: GroupNode, scene: Scene, outer: Matrix): void {
    const solid: GroupNode = { ...group, tracks: undefined, pose: { ...group.pose, opacity: 1 } };
    const box = overlap(widen(transformBox(boundsOf([solid], scene), outer), 2), this.#canvas);
    if (isEmpty(box)) return;
    const [x, y] = [Math.floor(box.left), Math.floor(box.bottom)];
    const [width, height] = [Math.ceil(box.right) - x || 1, Math.ceil(box.top) - y || 1];
    const layer = new Painter(this.#backend.newContext(width, height), width, height, this.#settle, this.#backend);
    layer.#group(solid, scene, multiply(placement(-x, -y), outer));
    this.context.setTransform(...IDENTITY);
    this.context.globalAlpha = group.pose.opacity;
    this.#backend.stamp(this.context, layer.context, x, y);
    this.context.globalAlpha = 1;
  }

  #text({ letters, offsets, bold, color }: Text, scene: Scene, matrix: Matrix): void {
    const { context } = this;
    context.fillStyle = this.#settle(color);
    for (const [i, letter] of letters.entries()) {
      const outline = scene.outlines[outlineKey(letter, bold)];
      context.setTransform(...multiply(matrix, placement(offsets[i], 0, 0, 1, outline ? 1 : -1)));
      if (outline) {
        trace(context, outline);
        context.fill('nonzero');
      } else {
        context.font = `${bold ? 'bold ' : ''}${EM}px ${this.#backend.familyFor(letter)}`;
        context.textAlign = 'center';
        context.fillText(letter, EM / 2, 0);
      }
    }
  }

  #clipped(box: Box, matrix: Matrix, paint: () => void): void {
    if (matrix[0] * matrix[3] === matrix[1] * matrix[2]) return;
    this.context.save();
    this.#rectangle(box, matrix);
    this.context.clip();
    paint();
    this.context.restore();
  }

  #rectangle({ left, bottom, right, top }: Box, matrix: Matrix): void {
    this.context.setTransform(...matrix);
    this.context.beginPath();
    this.context.rect(left, bottom, right - left, top - bottom);
  }
}

function trace(context: Context, p: Path): void {
  context.beginPath();
  for (let i = 0; i < p.length; i += SPAN[p[i]]) {
    if (p[i] === LINE) context.lineTo(p[i + 1], p[i + 2]);
    else if (p[i] === MOVE) context.moveTo(p[i + 1], p[i + 2]);
    else if (p[i] === QUADRATIC) context.quadraticCurveTo(p[i + 1], p[i + 2], p[i + 3], p[i + 4]);
    else if (p[i] === CUBIC) context.bezierCurveTo(p[i + 1], p[i + 2], p[i + 3], p[i + 4], p[i + 5], p[i + 6]);
    else context.arc(p[i + 1], p[i + 2], p[i + 3], p[i + 4] * RADIANS, (p[i + 4] + p[i + 5]) * RADIANS, p[i + 5] < 0);
  }
}
