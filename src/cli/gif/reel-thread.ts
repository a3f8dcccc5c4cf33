// This file is both ends: the command calls `reelOnThread`, and the thread that it starts runs the last lines.
import { on } from 'node:events';
import { fileURLToPath } from 'node:url';
import { type MessagePort, parentPort, Worker, workerData } from 'node:worker_threads';
import type { PixelBlock } from '../../render/gif/frame-differ.ts';
import { type GifPlan, type GifWriter, newGifWriter } from '../../render/gif/writer.ts';

interface Message {
  pieces: PixelBlock[];
  ticks: number;
  isLast: boolean;
}

/** The painter waits once it is so many pixels ahead, which keeps memory flat. */
const MOST_WAITING = 1_000_000;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** A reel that works on one frame while the next is painted. The thread answers each, and the last with the file. */
export function reelOnThread(plan: GifPlan): GifWriter {
  const thread = new Worker(fileURLToPath(import.meta.url), { workerData: { reelPlan: plan } });
  const answers = on(thread, 'message');
  const pieces: PixelBlock[] = [];
  /** The pixels of each frame that is not yet answered. */
  const waiting: number[] = [];
  return {
    take: (piece) => pieces.push(piece),
    async endFrame(ticks, isLast) {
      waiting.push(sum(pieces.map(({ width, height }) => width * height)));
      thread.postMessage({ pieces: pieces.splice(0), ticks, isLast } satisfies Message);
      for (; waiting.length > 1 && (isLast || sum(waiting) > MOST_WAITING); waiting.shift()) await answers.next();
    },
    close: async () => (await answers.next()).value[0],
    free: () => thread.terminate(),
  };
}

if (workerData?.reelPlan) {
  const [reel, port] = [newGifWriter(workerData.reelPlan), parentPort as MessagePort];
  port.on('message', ({ pieces, ticks, isLast }: Message) => {
    for (const piece of pieces) reel.take(piece);
    reel.endFrame(ticks, isLast);
    const file = isLast && (reel.close() as Uint8Array<ArrayBuffer>);
    port.postMessage(file, file ? [file.buffer] : []);
  });
}
