import type { Box } from '../../drawing/box.ts';
import { flatOf, isGradient, spellingOf } from '../../drawing/paint.ts';
import { colorResolver, type ResolveColor } from '../../drawing/palette.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { withReadablePen } from '../../drawing/readable-pen.ts';
import { type Drawing, everyNode, INSTANT, type Scene, takesTime } from '../../drawing/scene.ts';
import type { Backend, Context } from '../canvas/painter.ts';
import { Playback } from '../canvas/playback.ts';
import { rectangleOf } from '../canvas/reach.ts';
import { checkFileOptions, REST_SECONDS, type RenderOptions, rasterSize } from '../options.ts';
import { ChangeFinder } from './changes.ts';
import type { PixelBlock } from './frame-differ.ts';
import { type GifPlan, type GifWriter, newGifWriter } from './writer.ts';

/**
 * How a drawing is turned into a GIF.
 *
 * @example
 * await toGIF(game, { scale: 0.5, loop: false, onProgress: (share) => console.log(share) });
 */
export interface GIFOptions extends RenderOptions {
  /** False gives one frame, the still picture. */
  animated?: boolean;
  /** Unless false, it plays again after two seconds on the finished picture. */
  loop?: boolean;
}

/** `breathe` lets the event loop turn: a page can then paint and cancel, and Node frees the pixels of past frames. */
export async function encodeGIF(
  drawing: Drawing,
  options: GIFOptions,
  backend: Backend,
  breathe: () => Promise<unknown>,
  reelFor: (plan: GifPlan) => GifWriter = newGifWriter,
): Promise<Uint8Array> {
  const given = sceneOf(drawing, 'toGIF');
  const scene = given.background ? given : withReadablePen(given);
  checkFileOptions('toGIF', options);
  const { animated = true, loop = true, signal, onProgress } = options;
  signal?.throwIfAborted();
  const [width, height] = rasterSize(scene, options.scale);
  const moves = animated && takesTime(scene);
  const shots = moves ? shotsOf(scene.duration, loop) : [{ time: scene.duration, ticks: 0 }];
  const markerTimes = new Set(scene.markers.map(({ time }) => time));
  const camera = new Camera(scene, width, height, colorResolver(options.palette), backend);
  const reel = reelFor({ width, height, frames: shots.length, loops: moves && loop, hasGradient: hasGradient(scene) });
  try {
    for (const [i, { time, ticks }] of shots.entries()) {
      const isLast = i === shots.length - 1;
      // A frame is no step, so it shows all that happens at its time.
      for (const piece of camera.shoot(markerTimes.has(time) ? time + INSTANT : time, isLast)) {
        reel.take(piece);
        if (piece.width * piece.height >= STRIP) await breathe();
      }
      await reel.endFrame(ticks, isLast);
      onProgress?.((i + 1) / shots.length);
      await breathe();
      signal?.throwIfAborted();
    }
    return await reel.close();
  } finally {
    camera.free();
    reel.free?.();
  }
}

function hasGradient({ background, nodes, symbols }: Scene): boolean {
  const paints = everyNode(nodes).map((node) => ('paint' in node ? node.paint : null));
  return [background, ...paints].some((paint) => paint && isGradient(paint)) || symbols.some(hasGradient);
}

const MOST_FRAMES = 1500;

/** A GIF counts time in hundredths of a second. Four to a frame is 25 frames a second. */
const FRAME_TICKS = 4;
/** Browsers stretch any shorter delay to a tenth of a second. */
const FEWEST_TICKS = 2;

/** A moment of the drawing, in seconds, and how long it stays on show, in hundredths. */
interface Shot {
  time: number;
  ticks: number;
}

/** The frames of an animation, ending on the finished picture. One that would need too many is played faster. */
export function shotsOf(duration: number, loop: boolean): Shot[] {
  const ticks = Math.min(Math.max(Math.round(duration * 100), FEWEST_TICKS), (MOST_FRAMES - 1) * FRAME_TICKS);
  const count = Math.ceil(ticks / FRAME_TICKS);
  const start = (frame: number): number => Math.round((frame * ticks) / count);
  const shots = Array.from({ length: count }, (_, frame) => ({
    time: (duration * start(frame)) / ticks,
    ticks: start(frame + 1) - start(frame),
  }));
  return [...shots, { time: duration, ticks: loop ? REST_SECONDS * 100 : 0 }];
}

/** A large picture is read in strips of so many pixels, so that there is never a second copy of all of it. */
const STRIP = 1_000_000;

/** Paints a scene's frames in order, each only where it may differ from the last. */
class Camera {
  readonly #scene: Scene;
  readonly #whole: Box;
  /** A GIF has no partly clear pixels, so the picture goes on paper, and see-through paper on white. */
  readonly #papers: string[];
  readonly #playback: Playback;
  readonly #context: Context;
  #changes?: ChangeFinder;
  #lastTime?: number;

  constructor(scene: Scene, width: number, height: number, settle: ResolveColor, backend: Backend) {
    this.#scene = scene;
    this.#whole = { left: 0, bottom: 0, right: width, top: height };
    this.#papers = ['#ffffff', spellingOf(settle(flatOf('paper')))];
    this.#playback = new Playback(scene, width, height, settle, backend);
    this.#context = backend.newContext(width, height);
  }

  /** The pixels that may be new at `time`, or all of the frame. */
  *shoot(time: number, isWhole: boolean): Generator<PixelBlock> {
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
