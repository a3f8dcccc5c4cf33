import { GifFile } from './file.ts';
import { type Piece, Screen } from './screen.ts';

export interface ReelPlan {
  width: number;
  height: number;
  frames: number;
  loops: boolean;
  hasGradient: boolean;
}

/** Takes the pixels of each frame in turn, and makes the file. It needs no canvas, so it can be on another thread. */
export interface Reel {
  take(piece: Piece): void;
  /** Shows what it has taken for so many hundredths of a second. */
  endFrame(ticks: number, isLast: boolean): void | Promise<void>;
  close(): Uint8Array | Promise<Uint8Array>;
  free?(): void;
}

export function newReel({ width, height, loops, hasGradient }: ReelPlan): Reel {
  const [screen, file] = [new Screen(width, height, hasGradient), new GifFile(width, height, loops)];
  return {
    take: (piece) => screen.take(piece),
    endFrame: (ticks, isLast) => file.add(screen.update(isLast), ticks),
    close: () => file.close(),
  };
}
