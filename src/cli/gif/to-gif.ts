import type { Drawing } from '../../drawing/scene.ts';
import { nodeBackend, yieldToEventLoop } from '../../render/canvas/node-backend.ts';
import { encodeGIF, type GIFOptions } from '../../render/gif/encode.ts';
import { type GifPlan, type GifWriter, newGifWriter } from '../../render/gif/writer.ts';
import { reelOnThread } from './reel-thread.ts';

/** Fewer frames are done before a thread has paid for its start, and larger ones take too much memory to queue. */
const [FEWEST_FRAMES, LARGEST_FRAME] = [150, 4_000_000];

/** A GIF made on two threads. The library's own `toGIF` uses one, since a bundler would lose the second one's file. */
export async function toGIF(drawing: Drawing, options: GIFOptions): Promise<Uint8Array> {
  return encodeGIF(drawing, options, await nodeBackend(), yieldToEventLoop, reelFor);
}

function reelFor(plan: GifPlan): GifWriter {
  return plan.frames >= FEWEST_FRAMES && plan.width * plan.height <= LARGEST_FRAME
    ? reelOnThread(plan)
    : newGifWriter(plan);
}
