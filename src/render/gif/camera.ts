import type { Box } from '../../drawing/box.ts';
import { flatOf, spellingOf } from '../../drawing/paint.ts';
import type { Settle } from '../../drawing/palette.ts';
import type { Scene } from '../../drawing/scene.ts';
import type { Backend, Context } from '../canvas/painter.ts';
import { Playback } from '../canvas/playback.ts';
import { rectangleOf } from '../canvas/reach.ts';
import { ChangeFinder } from './changes.ts';
import type { Piece } from './screen.ts';

/** A large picture is read in strips of so many pixels, so that there is never a second copy of all of it. */
export const STRIP = 1_000_000;

/** Paints a scene's frames in order, each only where it may differ from the last. */
export class Camera {
  readonly #scene: Scene;
  readonly #whole: Box;
  /** A GIF has no partly clear pixels, so the picture goes on paper, and see-through paper on white. */
  readonly #papers: string[];
  readonly #playback: Playback;
  readonly #context: Context;
  #changes?: ChangeFinder;
  #lastTime?: number;

  constructor(scene: Scene, width: number, height: number, settle: Settle, backend: Backend) {
    this.#scene = scene;
    this.#whole = { left: 0, bottom: 0, right: width, top: height };
    this.#papers = ['#ffffff', spellingOf(settle(flatOf('paper')))];
    this.#playback = new Playback(scene, width, height, settle, backend);
    this.#context = backend.newContext(width, height);
  }

  /** The pixels that may be new at `time`, or all of the frame. */
  *shoot(time: number, isWhole: boolean): Generator<Piece> {
    const from = this.#lastTime;
    this.#lastTime = time;
    const boxes = isWhole || from === undefined ? [this.#whole] : this.#changesBetween(from, time);
    if (boxes.length === 0) return;
    this.#paint(time, boxes);
    for (const [left, top, width, height] of boxes.map(rectangleOf)) {
      const rows = Math.ceil(STRIP / width);
      for (let y = top; y < top + height; y += rows) {
        const strip = this.#context.getImageData(left, y, width, Math.min(rows, top + height - y));
        yield { data: strip.data, left, top: y, width, height: strip.height };
      }
    }
  }

  free(): void {
    this.#playback.free();
    Object.assign(this.#context.canvas, { width: 0, height: 0 });
  }

  #changesBetween(from: number, to: number): Box[] {
    this.#changes ??= new ChangeFinder(this.#scene, this.#playback.cues, this.#whole);
    return this.#changes.between(from, to);
  }

  #paint(time: number, boxes: Box[]): void {
    const context = this.#context;
    // Setting its size clears it. Node's canvas would otherwise copy the last frame to keep it, which takes longer.
    context.canvas.width = this.#whole.right;
    for (const paper of this.#papers) {
      context.fillStyle = paper;
      for (const box of boxes) context.fillRect(...rectangleOf(box));
    }
    this.#playback.paint(context, time, boxes);
  }
}
