import { flatOf, isGradient, spellingOf } from '../../drawing/paint.ts';
import { colorResolver, type ResolveColor } from '../../drawing/palette.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { withReadablePen } from '../../drawing/readable-pen.ts';
import { type Drawing, everyNode, INSTANT, type Scene, takesTime } from '../../drawing/scene.ts';
import type { Backend } from '../canvas/painter.ts';
import { Playback } from '../canvas/playback.ts';
import { rectangleOf } from '../canvas/reach.ts';
import { checkFileOptions, REST_SECONDS, type RenderOptions, rasterSize } from '../options.ts';
import { changeFinder } from './changes.ts';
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

/** `yieldTurn` lets the event loop turn: a page can then paint and cancel, and Node frees the pixels of past frames. */
export async function encodeGIF(
  drawing: Drawing,
  options: GIFOptions,
  backend: Backend,
  yieldTurn: () => Promise<unknown>,
  writerFor: (plan: GifPlan) => GifWriter = newGifWriter,
): Promise<Uint8Array> {
  const given = sceneOf(drawing, 'toGIF');
  const scene = given.background ? given : withReadablePen(given);
  checkFileOptions('toGIF', options);
  const { animated = true, loop = true, signal, onProgress } = options;
  signal?.throwIfAborted();
  const [width, height] = rasterSize(scene, options.scale);
  const moves = animated && takesTime(scene);
  const frames = moves ? frameTimes(scene.duration, loop) : [{ time: scene.duration, ticks: 0 }];
  const markerTimes = new Set(scene.markers.map(({ time }) => time));
  const source = frameSource(scene, width, height, colorResolver(options.palette), backend);
  const plan = { width, height, frames: frames.length, loops: moves && loop, hasGradient: hasGradient(scene) };
  const writer = writerFor(plan);
  try {
    for (const [i, { time, ticks }] of frames.entries()) {
      const isLast = i === frames.length - 1;
      // Unlike a player's step, a frame shows what follows a marker at the same time.
      for (const block of source.blocksAt(markerTimes.has(time) ? time + INSTANT : time, isLast)) {
        writer.take(block);
        if (block.width * block.height >= STRIP) await yieldTurn();
      }
      await writer.endFrame(ticks, isLast);
      onProgress?.((i + 1) / frames.length);
      await yieldTurn();
      signal?.throwIfAborted();
    }
    return await writer.close();
  } finally {
    source.free();
    writer.free?.();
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

/**
 * Each frame's moment in seconds, and how long it stays on show in hundredths. The last is the finished picture. An
 * animation that would need too many is played faster.
 */
export function frameTimes(duration: number, loop: boolean): { time: number; ticks: number }[] {
  const ticks = Math.min(Math.max(Math.round(duration * 100), FEWEST_TICKS), (MOST_FRAMES - 1) * FRAME_TICKS);
  const count = Math.ceil(ticks / FRAME_TICKS);
  const start = (frame: number): number => Math.round((frame * ticks) / count);
  const frames = Array.from({ length: count }, (_, frame) => ({
    time: (duration * start(frame)) / ticks,
    ticks: start(frame + 1) - start(frame),
  }));
  return [...frames, { time: duration, ticks: loop ? REST_SECONDS * 100 : 0 }];
}

/** A large picture is read in strips of so many pixels, so that there is never a second copy of all of it. */
const STRIP = 1_000_000;

/** Paints a scene's frames in order, each only where it may differ from the last. */
function frameSource(scene: Scene, width: number, height: number, resolveColor: ResolveColor, backend: Backend) {
  const whole = { left: 0, bottom: 0, right: width, top: height };
  const playback = new Playback(scene, width, height, resolveColor, backend);
  const context = backend.newContext(width, height);
  let changesBetween: ReturnType<typeof changeFinder> | undefined;
  let lastTime: number | undefined;

  /** The pixels that may be new at `time`, or all of the frame. */
  function* blocksAt(time: number, isWhole: boolean): Generator<PixelBlock> {
    let boxes = [whole];
    if (!isWhole && lastTime !== undefined) {
      changesBetween ??= changeFinder(scene, playback.cues, whole);
      boxes = changesBetween(lastTime, time);
    }
    lastTime = time;
    if (boxes.length === 0) return;
    // Setting its size clears it. Node's canvas would otherwise copy the last frame to keep it, which takes longer.
    context.canvas.width = width;
    // A GIF has no partly clear pixels, so the picture goes on paper, and see-through paper on white.
    for (const paper of ['#ffffff', spellingOf(resolveColor(flatOf('paper')))]) {
      context.fillStyle = paper;
      for (const box of boxes) context.fillRect(...rectangleOf(box));
    }
    playback.paint(context, time, boxes);
    for (const [left, top, across, down] of boxes.map(rectangleOf)) {
      const rows = Math.ceil(STRIP / across);
      for (let y = top; y < top + down; y += rows) {
        const strip = context.getImageData(left, y, across, Math.min(rows, top + down - y));
        yield { data: strip.data, left, top: y, width: across, height: strip.height };
      }
    }
  }

  function free(): void {
    playback.free();
    Object.assign(context.canvas, { width: 0, height: 0 });
  }
  return { blocksAt, free };
}
