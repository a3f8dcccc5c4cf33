import type { Context as KonvaContext } from 'konva/lib/Context';
import { Shape } from 'konva/lib/Shape';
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
  // A plain page that loads Konva by a script tag has a second copy of it, which drags only shapes of its own.
  const Own = (globalThis as { Konva?: { Shape?: typeof Shape } }).Konva?.Shape ?? Shape;
  return shapeFor(new Film(scene, settler(options.palette)), { Own });
}

/** A shape that `fills` a canvas by itself is painted straight onto it, which saves a copy of each frame. */
export function shapeFor(
  film: Film,
  { Own = Shape, fills }: { Own?: typeof Shape; fills?: HTMLCanvasElement },
): DrawingShape {
  const { width, height, duration } = film.scene;
  const shape = new Own({ width, height, time: duration });
  // One shape paints it all: a Konva node for each segment would be many times slower.
  shape.sceneFunc((context: KonvaContext) => {
    if (fills) return film.paint(fills.getContext('2d') as CanvasRenderingContext2D, shape.getAttr('time'));
    const { x, y } = shape.getAbsoluteScale();
    const ratio = context.getCanvas().getPixelRatio();
    const frame = film.frame(shape.getAttr('time'), shape.width() * x * ratio, shape.height() * y * ratio);
    context.drawImage(frame, 0, 0, shape.width(), shape.height());
  });
  shape.hitFunc((context: KonvaContext) => {
    context.beginPath();
    context.rect(0, 0, shape.width(), shape.height());
    context.fillStrokeShape(shape);
  });
  const { destroy } = shape;
  return Object.assign(shape, {
    time(seconds?: number) {
      if (seconds === undefined) return shape.getAttr('time');
      if (typeof seconds !== 'number' || Number.isNaN(seconds)) {
        throw new TurtleboardError('bad-argument', `time() needs a time in seconds, but got ${describe(seconds)}.`);
      }
      return shape.setAttr('time', seconds);
    },
    destroy() {
      film.free();
      return destroy.call(shape);
    },
  }) as unknown as DrawingShape;
}
