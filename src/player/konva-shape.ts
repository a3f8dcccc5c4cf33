import type { Context as KonvaContext } from 'konva/lib/Context';
import { Shape, type ShapeConfig } from 'konva/lib/Shape';
import { type Palette, settler } from '../drawing/palette.ts';
import { sceneOf } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import { checkOptions, describe, TurtleboardError } from '../error.ts';
import { Film } from './film.ts';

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
  const settle = settler(options.palette);
  // A plain page that loads Konva by a script tag has a second copy of it, which drags only shapes of its own.
  const Base = (globalThis as { Konva?: { Shape?: typeof Shape } }).Konva?.Shape ?? Shape;
  return shapeFor(() => new Film(scene, settle), { Base });
}

/** A shape that `fills` a canvas by itself is painted straight onto it, which saves a copy of each frame. */
export function shapeFor(
  newFilm: () => Film,
  { Base = Shape, fills }: { Base?: typeof Shape; fills?: HTMLCanvasElement },
): DrawingShape {
  // Konva clones a node by handing its attributes to its class, so the class is what knows the drawing.
  class FilmShape extends Base {
    readonly #film = newFilm();

    constructor(attrs: ShapeConfig = {}) {
      super(attrs);
      const { width, height, duration } = this.#film.scene;
      this.setAttrs({ width, height, time: duration, ...attrs });
    }

    // One shape paints it all: a Konva node for each segment would be many times slower.
    _sceneFunc(context: KonvaContext): void {
      if (fills) {
        this.#film.paint(fills.getContext('2d') as CanvasRenderingContext2D, this.getAttr('time'));
        return;
      }
      const { x, y } = this.getAbsoluteScale();
      const ratio = context.getCanvas().getPixelRatio();
      const frame = this.#film.frame(this.getAttr('time'), this.width() * x * ratio, this.height() * y * ratio);
      context.drawImage(frame, 0, 0, this.width(), this.height());
    }

    _hitFunc(context: KonvaContext): void {
      context.beginPath();
      context.rect(0, 0, this.width(), this.height());
      context.fillStrokeShape(this);
    }

    time(seconds?: number): number | this {
      if (seconds === undefined) return this.getAttr('time');
      if (typeof seconds !== 'number' || Number.isNaN(seconds)) {
        throw new TurtleboardError('bad-argument', `time() needs a time in seconds, but got ${describe(seconds)}.`);
      }
      return this.setAttr('time', seconds);
    }

    override destroy(): this {
      this.#film.free();
      return super.destroy();
    }
  }
  return new FilmShape() as unknown as DrawingShape;
}
