import type { Drawing } from '../../drawing/scene.ts';
import { nodeBackend, nodeBreath } from '../../render/canvas/node-backend.ts';
import { encodeGIF, type GIFOptions } from '../../render/gif/encode.ts';
import { newReel, type Reel, type ReelPlan } from '../../render/gif/reel.ts';
import { reelOnThread } from './reel-thread.ts';

/** Fewer frames are done before a thread has paid for its start, and larger ones take too much memory to queue. */
const [FEWEST_FRAMES, LARGEST_FRAME] = [150, 4_000_000];

/** A GIF made on two threads. The library's own `toGIF` uses one, since a bundler would lose the second one's file. */
export async function toGIF(drawing: Drawing, options: GIFOptions): Promise<Uint8Array> {
  return encodeGIF(drawing, options, await nodeBackend(), nodeBreath, reelFor);
}

function reelFor(plan: ReelPlan): Reel {
  return plan.frames >= FEWEST_FRAMES && plan.width * plan.height <= LARGEST_FRAME ? reelOnThread(plan) : newReel(plan);
}
