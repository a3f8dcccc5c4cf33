import { type BoundsCache, boundsInside, pathBounds } from '../../drawing/bounds.ts';
import { type Box, isEmpty, overlap, transformBox, widen } from '../../drawing/box.ts';
import { spellColor } from '../../drawing/color.ts';
import { EM, lettersOf, roomFor } from '../../drawing/font.ts';
import { IDENTITY, invert, type Matrix, multiply, placement, RADIANS, stretchOf } from '../../drawing/matrix.ts';
import { flatOf, isGradient, type Paint, rampOf, spellingOf, transformPaint } from '../../drawing/paint.ts';
import { colorSampler, type ResolveColor } from '../../drawing/palette.ts';
import { backgroundOf, isLayer, type Layer, type Mark, type Part, partsOf, viewOf } from '../../drawing/parts.ts';
import { CUBIC, LINE, MOVE, type Path, QUADRATIC, rectanglePath, SPAN } from '../../drawing/path.ts';
import { type Clip, type GroupNode, groupMatrix, type Node, type Scene, type Text } from '../../drawing/scene.ts';
import { hasPixels, reachOf } from './reach.ts';

export type Context = CanvasRenderingContext2D;

/** What differs between a page, Node and a PDF. */
export interface Backend {
  newContext(width: number, height: number): Context;
  /** Copies all of one context's canvas onto another. */
  stamp(onto: Context, layer: Context, x: number, y: number): void;
  /** The CSS font family for a letter that has no outline. */
  familyFor(letter: string): string;
  /** True for a PDF, where Poppler would fill a block around letters of many fonts with their gradient. */
  masksText?: boolean;
}

/** A canvas can clip to what several shapes have in common, but not to all that they cover. */
export function needsMask(clip: Clip | undefined): boolean {
  return clip !== undefined && !clip.hides && clip.paths.length > 1;
}

/** Whether a layer is painted on a canvas of its own. */
export function needsOffscreen({ opacity, clip }: Layer): boolean {
  return opacity < 1 || needsMask(clip);
}

/** From a scene's coordinates to the pixels of a canvas that it fills. */
export function viewMatrix(scene: Scene, width: number, height: number): Matrix {
  const { left, top } = viewOf(scene);
  const [across, down] = [width / scene.width, height / scene.height];
  return [across, 0, 0, -down, -left * across, top * down];
}

/** Paints still pictures on a 2D canvas of this many pixels. It takes no notice of time. */
export class Painter {
  readonly context: Context;
  readonly #canvas: Box;
  readonly #resolveColor: ResolveColor;
  readonly #backend: Backend;
  /** Shared with its offscreen painters. They reuse canvases, since Node frees none until the event loop turns. */
  #shared = { measured: new WeakMap() as BoundsCache, spare: [] as Context[] };
  #within?: readonly Box[];

  constructor(context: Context, width: number, height: number, resolveColor: ResolveColor, backend: Backend) {
    this.context = context;
    this.#canvas = { left: 0, bottom: 0, right: width, top: height };
    this.#resolveColor = resolveColor;
    this.#backend = backend;
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  clear(): void {
    this.context.setTransform(...IDENTITY);
    this.context.clearRect(0, 0, this.#canvas.right, this.#canvas.top);
  }

  /** Covers the canvas with the scene. */
  scene(scene: Scene, nodes = scene.nodes): void {
    const parts = backgroundOf(scene).concat(partsOf(nodes, scene));
    this.#parts(parts, viewMatrix(scene, this.#canvas.right, this.#canvas.top));
  }

  /**
   * Paints some of a scene's nodes over what is there, or only those that touch one of the boxes `within`. Those are
   * painted whole all the same, since a canvas shades all the edges of a shape differently once it is cut or shifted.
   */
  over(scene: Scene, nodes: readonly Node[], within?: readonly Box[]): void {
    this.#within = within;
    this.#parts(partsOf(nodes, scene), viewMatrix(scene, this.#canvas.right, this.#canvas.top));
    this.#within = undefined;
  }

  /** Paints groups that hold the same nodes, all within `reach` of their origin, from one picture of them. */
  stampAll(scene: Scene, groups: readonly GroupNode[], reach: number): void {
    const view = viewMatrix(scene, this.#canvas.right, this.#canvas.top);
    const half = Math.min(200, Math.ceil(reach * stretchOf(view)));
    const toPicture = placement(half, half, 0, half / reach);
    const picture = this.#newOffscreen(2 * half, 2 * half);
    picture.#parts(partsOf(groups[0].children, scene), toPicture);
    for (const group of groups) {
      this.context.setTransform(...multiply(multiply(view, groupMatrix(group)), invert(toPicture) as Matrix));
      this.#backend.stamp(this.context, picture.context, 0, 0);
    }
  }

  #newOffscreen(width: number, height: number): Painter {
    const spare = this.#shared.spare.pop();
    if (spare) Object.assign(spare.canvas, { width, height });
    const context = spare ?? this.#backend.newContext(width, height);
    const painter = new Painter(context, width, height, this.#resolveColor, this.#backend);
    painter.#shared = this.#shared;
    return painter;
  }

  /** Copies an offscreen canvas onto this one, and keeps it for reuse. */
  #copyAndRecycle({ context }: Painter, x: number, y: number): void {
    this.context.setTransform(...IDENTITY);
    this.#backend.stamp(this.context, context, x, y);
    Object.assign(context.canvas, { width: 1, height: 1 });
    this.#shared.spare.push(context);
  }

  #parts(parts: readonly Part[], matrix: Matrix): void {
    let isPlaced = false;
    for (const part of parts) {
      if (this.#isOutOfSight(part, matrix)) continue;
      if (isLayer(part)) this.#layer(part, multiply(matrix, part.matrix));
      else if (part.matrix) this.#letter(part, multiply(matrix, part.matrix));
      else {
        if (!isPlaced) this.context.setTransform(...matrix);
        this.#mark(part);
      }
      isPlaced = !part.matrix;
    }
  }

  #isOutOfSight(part: Part, matrix: Matrix): boolean {
    if (!this.#within) return false;
    // The parts of a plain group are asked one by one.
    if (isLayer(part) && part.node.kind === 'group' && !part.clip && part.opacity === 1) return false;
    const reach = reachOf(part, matrix, this.#canvas);
    return !this.#within.some((box) => hasPixels(overlap(box, reach)));
  }

  #mark({ paint, path, width }: Mark, rule: CanvasFillRule = 'evenodd'): void {
    const { context } = this;
    if (width !== undefined && path.length > SPAN[MOVE]) {
      context.strokeStyle = this.#style(paint);
      context.lineWidth = width;
      trace(context, path);
      context.stroke();
      return;
    }
    context.fillStyle = this.#style(paint);
    if (width === undefined) trace(context, path);
    else {
      context.beginPath();
      context.arc(path[1], path[2], width / 2, 0, 2 * Math.PI);
    }
    context.fill(rule);
  }

  #letter(mark: Mark, matrix: Matrix): void {
    const { context } = this;
    const { letters, paint, node } = mark;
    if (letters === undefined) {
      context.setTransform(...matrix);
      this.#mark(mark, 'nonzero');
      return;
    }
    if (isGradient(paint) && this.#backend.masksText) {
      this.#gradientLetters(mark, matrix);
      return;
    }
    const each = lettersOf(letters);
    const families = new Set(each.filter((letter) => !/^[ \p{Cf}]/u.test(letter)).map(this.#backend.familyFor));
    context.font = `${node?.kind === 'text' && node.bold ? 'bold ' : ''}${EM}px ${[...families, 'sans-serif'].join()}`;
    context.textAlign = 'center';
    // A run is fitted to its room, so that the picture is laid out alike whichever font paints it.
    const squeeze = each.length > 1 ? roomFor(letters) / (context.measureText(letters).width || EM) : 1;
    const upright = placement(roomFor(letters) / 2, 0, 0, squeeze, -1);
    context.setTransform(...multiply(matrix, upright));
    context.fillStyle = this.#style(transformPaint(paint, invert(upright)));
    context.fillText(letters, 0, 0);
  }

  /** Paints the gradient through a mask of the letters. An emoji has colors of its own, which a mask would lose. */
  #gradientLetters(mark: Mark, matrix: Matrix): void {
    const { node, paint, path, letters = '' } = mark;
    const room = pathBounds(path);
    if (EMOJI.test(letters)) {
      const [red, green, blue] = colorSampler(paint, this.#resolveColor)([room.right / 2, EM / 3]);
      this.#letter({ ...mark, paint: flatOf(spellColor([red, green, blue], 'write')) }, matrix);
      return;
    }
    const reach = widen(room, EM);
    const sheet = { node: node as Text, matrix, opacity: 1, inside: () => [{ paint, path: rectanglePath(reach) }] };
    this.#paintOffscreen(sheet, matrix, reach, [{ ...mark, paint: BLACK, matrix: IDENTITY }]);
  }

  #style(paint: Paint): string | CanvasGradient {
    if (!isGradient(paint)) return spellingOf(this.#resolveColor(paint));
    const gradient =
      paint.kind === 'linear'
        ? this.context.createLinearGradient(...paint.from, ...paint.to)
        : this.context.createRadialGradient(...paint.center, 0, ...paint.center, paint.radius);
    for (const stop of rampOf(paint)) {
      const color = this.#resolveColor(stop.paint);
      gradient.addColorStop(stop.at, spellingOf(stop.isClear ? { ...color, alpha: 0 } : color));
    }
    return gradient;
  }

  #layer(layer: Layer, matrix: Matrix): void {
    const { opacity, clip } = layer;
    const back = invert(matrix);
    if (opacity === 0 || !back) return;
    if (needsOffscreen(layer)) {
      const mask = clip?.paths.map((path) => ({ path, paint: BLACK })) ?? [];
      this.#paintOffscreen(layer, matrix, boundsInside(layer, this.#shared.measured), mask);
    } else if (clip) this.#clipped(layer, clip, matrix, back);
    else this.#parts(layer.inside(), matrix);
  }

  #clipped(layer: Layer, clip: Clip, matrix: Matrix, back: Matrix): void {
    const { context } = this;
    context.save();
    context.setTransform(...matrix);
    const everywhere = clip.hides ? rectanglePath(transformBox(widen(this.#canvas, 2), back)) : [];
    for (const path of clip.paths) {
      trace(context, everywhere.concat(path));
      context.clip('evenodd');
    }
    this.#parts(layer.inside(), matrix);
    context.restore();
  }

  /** On a canvas of its own, a group can be cut to a mask, or fade as one with no part showing through another. */
  #paintOffscreen(layer: Layer, matrix: Matrix, bounds: Box, maskParts: Part[]): void {
    const box = overlap(widen(transformBox(bounds, matrix), 2), this.#canvas);
    if (isEmpty(box)) return;
    const [x, y] = [Math.floor(box.left), Math.floor(box.bottom)];
    const size = [Math.ceil(box.right) - x || 1, Math.ceil(box.top) - y || 1] as const;
    const [offscreen, shifted] = [this.#newOffscreen(...size), multiply(placement(-x, -y), matrix)];
    if (layer.opacity < 1) offscreen.#layer({ ...layer, opacity: 1 }, shifted);
    else {
      const mask = this.#newOffscreen(...size);
      mask.#parts(maskParts, shifted);
      offscreen.#parts(layer.inside(), shifted);
      offscreen.context.globalCompositeOperation = 'destination-in';
      offscreen.#copyAndRecycle(mask, 0, 0);
    }
    this.context.globalAlpha = layer.opacity;
    this.#copyAndRecycle(offscreen, x, y);
    this.context.globalAlpha = 1;
  }
}

const EMOJI = /\p{Emoji_Presentation}|\ufe0f|[\u{1f000}-\u{1faff}]/u;

const BLACK: Paint = { kind: 'solid', rgb: '#000000', alpha: 1 };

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
