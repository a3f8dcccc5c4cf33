import { GifWriter } from 'omggif';
import type { Patch } from './screen.ts';

/** The disposal method by which a frame stays under the next. */
const KEEP = 1;
/** More than a header, or a frame's header and color table, can take. */
const HEADER_BYTES = 1024;

/** The bytes of a GIF, written a frame at a time. */
export class GifFile {
  readonly #writer: GifWriter;
  #bytes = new Uint8Array(HEADER_BYTES);
  /** Held back, since its delay grows until something changes. */
  #last?: Patch;
  #ticks = 0;

  constructor(width: number, height: number, loop: boolean) {
    this.#writer = new GifWriter(this.#bytes, width, height, loop ? { loop: 0 } : {});
  }

  /** Shows a patch, or with none the same picture still, for so many hundredths of a second. */
  add(patch: Patch | undefined, ticks: number): void {
    if (patch) {
      this.#flush();
      [this.#last, this.#ticks] = [patch, 0];
    }
    this.#ticks += ticks;
  }

  close(): Uint8Array {
    this.#flush();
    return this.#bytes.slice(0, this.#writer.end());
  }

  #flush(): void {
    if (!this.#last) return;
    const { x, y, width, height, indexes, colors } = this.#last;
    this.#makeRoom(HEADER_BYTES + 2 * indexes.length);
    const palette = Array.from({ length: 2 ** Math.ceil(Math.log2(colors.length)) }, (_, i) => colors[i] ?? 0);
    const frame = { palette, delay: this.#ticks, disposal: KEEP, transparent: 0 };
    this.#writer.addFrame(x, y, width, height, indexes as unknown as number[], frame);
  }

  #makeRoom(more: number): void {
    const needed = this.#writer.getOutputBufferPosition() + more;
    if (needed <= this.#bytes.length) return;
    const bytes = new Uint8Array(Math.ceil(1.5 * needed));
    bytes.set(this.#bytes);
    this.#bytes = bytes;
    this.#writer.setOutputBuffer(bytes);
  }
}
