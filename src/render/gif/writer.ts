import { FrameDiffer, type Patch, type PixelBlock } from './frame-differ.ts';
import { Compressor } from './lzw.ts';

export interface GifPlan {
  width: number;
  height: number;
  frames: number;
  loops: boolean;
  hasGradient: boolean;
}

/** Takes the pixels of each frame in turn, and makes the file. It needs no canvas, so it can be on another thread. */
export interface GifWriter {
  take(block: PixelBlock): void;
  /** Shows what it has taken for so many hundredths of a second. */
  endFrame(ticks: number, isLast: boolean): void | Promise<void>;
  close(): Uint8Array | Promise<Uint8Array>;
  free?(): void;
}

export function newGifWriter({ width, height, loops, hasGradient }: GifPlan): GifWriter {
  const [differ, file] = [new FrameDiffer(width, height, hasGradient), new GifFile(width, height, loops)];
  return {
    take: (block) => differ.take(block),
    endFrame: (ticks, isLast) => file.add(differ.update(isLast), ticks),
    close: () => file.close(),
  };
}

const [EXTENSION, IMAGE, TRAILER] = [0x21, 0x2c, 0x3b];
const [APPLICATION, GRAPHIC_CONTROL] = [0xff, 0xf9];
/** A frame stays under the next, and one of its indexes is see-through. */
const KEPT_AND_SEE_THROUGH = 0b101;
const HAS_COLOR_TABLE = 0x80;
const LONGEST_BLOCK = 255;

const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);
const twoBytesEach = (...numbers: number[]): number[] => numbers.flatMap((number) => [number & 255, number >> 8]);

/** The bytes of a GIF89a file, written a frame at a time. */
export class GifFile {
  readonly #compressor = new Compressor();
  #bytes = new Uint8Array(0);
  #length = 0;
  /** Where the last frame's delay stands, and what it is. It grows until something changes. */
  #delayAt = 0;
  #ticks = 0;

  constructor(width: number, height: number, loop: boolean) {
    this.#write([...ascii('GIF89a'), ...twoBytesEach(width, height), 0, 0, 0]);
    if (loop) this.#write([EXTENSION, APPLICATION, 11, ...ascii('NETSCAPE2.0'), 3, 1, ...twoBytesEach(0), 0]);
  }

  /** Shows a patch, or with none the same picture still, for so many hundredths of a second. */
  add(patch: Patch | undefined, ticks: number): void {
    if (patch) this.#frame(patch);
    this.#ticks += ticks;
    this.#bytes.set(twoBytesEach(this.#ticks), this.#delayAt);
  }

  close(): Uint8Array {
    this.#write([TRAILER]);
    return this.#bytes.slice(0, this.#length);
  }

  #frame({ x, y, width, height, indexes, colors }: Patch): void {
    const bits = Math.ceil(Math.log2(colors.length));
    this.#write([EXTENSION, GRAPHIC_CONTROL, 4, KEPT_AND_SEE_THROUGH]);
    [this.#delayAt, this.#ticks] = [this.#length, 0];
    this.#write([...twoBytesEach(0), 0, 0, IMAGE, ...twoBytesEach(x, y, width, height), HAS_COLOR_TABLE | (bits - 1)]);
    for (let i = 0; i < 2 ** bits; i++) this.#write([16, 8, 0].map((shift) => (colors[i] ?? 0) >> shift));

    const depth = Math.max(2, bits);
    const data = this.#compressor.compress(indexes, depth);
    this.#write([depth]);
    for (let at = 0; at < data.length; at += LONGEST_BLOCK) {
      const block = data.subarray(at, at + LONGEST_BLOCK);
      this.#write([block.length]);
      this.#write(block);
    }
    this.#write([0]);
  }

  #write(bytes: ArrayLike<number>): void {
    const needed = this.#length + bytes.length;
    if (needed > this.#bytes.length) {
      const larger = new Uint8Array(Math.ceil(1.5 * needed));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(bytes, this.#length);
    this.#length = needed;
  }
}
