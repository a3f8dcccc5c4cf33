// This file is both ends: the command calls `toGIF`, and the thread that it starts runs the last lines.

import { on } from 'node:events';
import { fileURLToPath } from 'node:url';
import { type MessagePort, parentPort, Worker, workerData } from 'node:worker_threads';
import type { Drawing } from '../drawing/scene.ts';
import { nodeBackend, yieldToEventLoop } from '../render/canvas/node-backend.ts';
import { encodeGIF, type GIFOptions } from '../render/gif/encode.ts';
import type { PixelBlock } from '../render/gif/frame-differ.ts';
import { type GifPlan, type GifWriter, newGifWriter } from '../render/gif/writer.ts';

/** Fewer frames are done before a thread has paid for its start, and larger ones take too much memory to queue. */
const [FEWEST_FRAMES, LARGEST_FRAME] = [150, 4_000_000];
/** The painter waits once it is so many pixels ahead, which keeps memory flat. */
const MOST_WAITING = 1_000_000;

/** A GIF made on two threads. The library's own `toGIF` uses one, since a bundler would lose the second one's file. */
export async function toGIF(drawing: Drawing, options: GIFOptions): Promise<Uint8Array> {
  return encodeGIF(drawing, options, await nodeBackend(), yieldToEventLoop, writerFor);
}

function writerFor(plan: GifPlan): GifWriter {
  return plan.frames >= FEWEST_FRAMES && plan.width * plan.height <= LARGEST_FRAME
    ? writerOnThread(plan)
    : newGifWriter(plan);
}

interface Message {
  blocks: PixelBlock[];
  ticks: number;
  isLast: boolean;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** A writer that works on one frame while the next is painted. The thread answers each, and the last with the file. */
function writerOnThread(plan: GifPlan): GifWriter {
  const thread = new Worker(fileURLToPath(import.meta.url), { workerData: { gifPlan: plan } });
  const answers = on(thread, 'message');
  const blocks: PixelBlock[] = [];
  /** The pixels of each frame that is not yet answered. */
  const waiting: number[] = [];
  return {
    take: (block) => blocks.push(block),
    async endFrame(ticks, isLast) {
      waiting.push(sum(blocks.map(({ width, height }) => width * height)));
      thread.postMessage({ blocks: blocks.splice(0), ticks, isLast } satisfies Message);
      for (; waiting.length > 1 && (isLast || sum(waiting) > MOST_WAITING); waiting.shift()) await answers.next();
    },
    close: async () => (await answers.next()).value[0],
    free: () => thread.terminate(),
  };
}

if (workerData?.gifPlan) {
  const [writer, port] = [newGifWriter(workerData.gifPlan), parentPort as MessagePort];
  port.on('message', ({ blocks, ticks, isLast }: Message) => {
    for (const block of blocks) writer.take(block);
    writer.endFrame(ticks, isLast);
    const file = isLast && (writer.close() as Uint8Array<ArrayBuffer>);
    port.postMessage(file, file ? [file.buffer] : []);
  });
}
