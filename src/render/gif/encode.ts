import { isBlend } from '../../drawing/paint.ts';
import { settler } from '../../drawing/palette.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { withReadablePen } from '../../drawing/readable-pen.ts';
import { type Drawing, everyNode, INSTANT, type Scene, takesTime } from '../../drawing/scene.ts';
import type { Backend } from '../canvas/painter.ts';
import { checkFileOptions, type RenderOptions, rasterSize } from '../options.ts';
import { Camera, STRIP } from './camera.ts';
import { newReel, type Reel, type ReelPlan } from './reel.ts';
import { shotsOf } from './timing.ts';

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
  reelFor: (plan: ReelPlan) => Reel = newReel,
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
  const camera = new Camera(scene, width, height, settler(options.palette), backend);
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
  return [background, ...paints].some((paint) => paint && isBlend(paint)) || symbols.some(hasGradient);
}
