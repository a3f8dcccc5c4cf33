import type { Settle } from '../drawing/palette.ts';
import type { Scene } from '../drawing/scene.ts';
import { pageBackend } from '../render/canvas/page-backend.ts';
import type { Context } from '../render/canvas/painter.ts';
import { Playback } from '../render/canvas/playback.ts';
import { LONGEST_SIDE, MOST_PIXELS } from '../render/options.ts';

/** A scene's frames, as sharp as they are shown. */
export class Film {
  scene: Scene;
  #settle: Settle;
  #context?: Context;
  #playback?: Playback;
  #size?: string;
  /** The time of the frame that the canvas holds. */
  #painted?: number;

  constructor(scene: Scene, settle: Settle) {
    this.scene = scene;
    this.#settle = settle;
  }

  show(scene: Scene, settle: Settle): void {
    [this.scene, this.#settle] = [scene, settle];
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
    this.#playback ??= new Playback(this.scene, width, height, this.#settle, pageBackend);
    this.#playback.paint(context, Math.max(0, time));
  }

  /** A frame on a canvas of its own, of about this many pixels. It is kept, so a shape that is dragged costs a copy. */
  frame(time: number, ...wanted: [width: number, height: number]): HTMLCanvasElement {
    const [across, down] = wanted.map(Math.abs);
    const shrink = Math.min(1, LONGEST_SIDE / Math.max(across, down), Math.sqrt(MOST_PIXELS / (across * down)));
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
