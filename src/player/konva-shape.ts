import type { Context as KonvaContext } from 'konva/lib/Context';
import { Shape, type ShapeConfig } from 'konva/lib/Shape';
import { checkSeconds } from '../drawing/frame.ts';
import { colorResolver, type Palette, type ResolveColor } from '../drawing/palette.ts';
import { sceneOf } from '../drawing/parse.ts';
import type { Drawing, Scene } from '../drawing/scene.ts';
import { checkOptions } from '../error.ts';
import { pageBackend } from '../render/canvas/backend.ts';
import type { Context } from '../render/canvas/painter.ts';
import { Playback } from '../render/canvas/playback.ts';
import { largestScale } from '../render/options.ts';

/**
 * A Konva shape that shows a drawing.
 *
 * @example
 * const shape: DrawingShape = konvaShape(drawing);
 * shape.time(0).to({ time: duration(drawing), duration: 3 });
 */
export interface DrawingShape extends Shape {
  /** The moment on show, in seconds. It is an attribute like any other, so Konva can tween it. */
  time(): number;
  time(seconds: number): this;
}

/**
 * A drawing as one shape for a Konva stage of your own, to move, drag, scale and fade. It has the drawing's size, with
 * its top left corner at its position, and starts on the finished picture.
 *
 * @example
 * layer.add(konvaShape(drawToken(reef.tokens[0])).setAttrs({ x: 40, y: 40, draggable: true }));
 */
export function konvaShape(drawing: Drawing, options: { palette?: Palette } = {}): DrawingShape {
  const scene = sceneOf(drawing, 'konvaShape');
  checkOptions('konvaShape', options, ['palette']);
  const resolveColor = colorResolver(options.palette);
  // A plain page that loads Konva by a script tag has a second copy of it, which drags only shapes of its own.
  const Base = (globalThis as { Konva?: { Shape?: typeof Shape } }).Konva?.Shape ?? Shape;
  return shapeFor(() => new FrameRenderer(scene, resolveColor), { Base });
}

/** A shape that `fills` a canvas by itself is painted straight onto it, which saves a copy of each frame. */
export function shapeFor(
  newRenderer: () => FrameRenderer,
  { Base = Shape, fills }: { Base?: typeof Shape; fills?: HTMLCanvasElement },
): DrawingShape {
  // Konva clones a node by handing its attributes to its class, so the class is what knows the drawing.
  class FrameShape extends Base {
    readonly #renderer = newRenderer();

    constructor(attrs: ShapeConfig = {}) {
      super(attrs);
      const { width, height, duration } = this.#renderer.scene;
      this.setAttrs({ width, height, time: duration, ...attrs });
    }

    // One shape paints it all: a Konva node for each segment would be many times slower.
    _sceneFunc(context: KonvaContext): void {
      if (fills) {
        this.#renderer.paint(fills.getContext('2d') as CanvasRenderingContext2D, this.getAttr('time'));
        return;
      }
      const { x, y } = this.getAbsoluteScale();
      const ratio = context.getCanvas().getPixelRatio();
      const frame = this.#renderer.frame(this.getAttr('time'), this.width() * x * ratio, this.height() * y * ratio);
      context.drawImage(frame, 0, 0, this.width(), this.height());
    }

    _hitFunc(context: KonvaContext): void {
      context.beginPath();
      context.rect(0, 0, this.width(), this.height());
      context.fillStrokeShape(this);
    }

    time(seconds?: number): number | this {
      return seconds === undefined ? this.getAttr('time') : this.setAttr('time', checkSeconds('time', seconds));
    }

    override destroy(): this {
      this.#renderer.free();
      return super.destroy();
    }
  }
  return new FrameShape() as unknown as DrawingShape;
}

/** A scene's frames, as sharp as they are shown. */
export class FrameRenderer {
  scene: Scene;
  #resolveColor: ResolveColor;
  #context?: Context;
  #playback?: Playback;
  #size?: string;
  /** The time of the frame that the canvas holds. */
  #painted?: number;

  constructor(scene: Scene, resolveColor: ResolveColor) {
    this.scene = scene;
    this.#resolveColor = resolveColor;
  }

  show(scene: Scene, resolveColor: ResolveColor): void {
    [this.scene, this.#resolveColor] = [scene, resolveColor];
    this.#dropPlayback();
  }

  /** Takes a scene that is the one on show with more on top. */
  grow(scene: Scene): void {
    [this.scene, this.#painted] = [scene, undefined];
    this.#playback?.grow(scene);
  }

  /** Paints a frame on a clear canvas, which it fills. */
  paint(context: Context, time: number): void {
    const { width, height } = context.canvas;
    if (this.#size !== `${width} ${height}`) this.#dropPlayback();
    this.#size = `${width} ${height}`;
    this.#playback ??= new Playback(this.scene, width, height, this.#resolveColor, pageBackend);
    this.#playback.paint(context, Math.max(0, time));
  }

  /** A frame on a canvas of its own, of about this many pixels. It is kept, so a shape that is dragged costs a copy. */
  frame(time: number, ...wanted: [width: number, height: number]): HTMLCanvasElement {
    const [across, down] = wanted.map(Math.abs);
    const shrink = Math.min(1, largestScale(across, down));
    const [width, height] = [across, down].map((side) => Math.max(1, Math.round(side * shrink)));
    this.#context ??= pageBackend.newContext(width, height);
    const { canvas } = this.#context;
    if (this.#painted !== time || canvas.width !== width || canvas.height !== height) {
      // Setting its size clears it.
      Object.assign(canvas, { width, height });
      this.paint(this.#context, time);
      this.#painted = time;
    }
    return canvas;
  }

  free(): void {
    this.#dropPlayback();
    if (this.#context) Object.assign(this.#context.canvas, { width: 0, height: 0 });
  }

  #dropPlayback(): void {
    this.#playback?.free();
    this.#playback = this.#painted = undefined;
  }
}
