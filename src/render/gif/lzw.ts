/** A code has at most twelve bits. */
const MOST_CODES = 4096;

/**
 * GIF's compression. Nine tenths of a frame's rectangle is index 0, "as it was". Here those pixels are only counted,
 * where a general encoder looks up each of them, which is several times slower.
 */
export class Compressor {
  /** At `index * MOST_CODES + run`: the code for that run with that index after it, or 0 if there is none yet. */
  readonly #longer = new Uint16Array(256 * MOST_CODES);
  /** Where each code stands in that table, so that it can be emptied quickly. */
  readonly #placeOf = new Uint32Array(MOST_CODES);

  /** For indexes of `depth` bits. */
  compress(indexes: Uint8Array, depth: number): Uint8Array {
    const [longer, placeOf] = [this.#longer, this.#placeOf];
    const clear = 1 << depth;
    const end = clear + 1;
    const codes = new Codes(2 * indexes.length + 8);
    // The codes for one, two, three … zeros.
    let zeros = [0];
    let next = end + 1;
    codes.add(clear, end);
    for (let at = 0; ; ) {
      const start = at;
      const most = Math.min(indexes.length, at + zeros.length);
      while (at < most && indexes[at] === 0) at++;
      let run = at > start ? zeros[at - start - 1] : indexes[at++];
      while (at < indexes.length && longer[indexes[at] * MOST_CODES + run] !== 0) {
        run = longer[indexes[at++] * MOST_CODES + run];
      }
      codes.add(run, next - 1);
      if (at === indexes.length) break;
      if (next < MOST_CODES) {
        if (indexes[at] === 0 && run === zeros[zeros.length - 1]) zeros.push(next);
        placeOf[next] = indexes[at] * MOST_CODES + run;
        longer[placeOf[next]] = next++;
      } else {
        codes.add(clear, next - 1);
        this.#forget(end + 1, next);
        [zeros, next] = [[0], end + 1];
      }
    }
    codes.add(end, Math.min(next, MOST_CODES - 1));
    this.#forget(end + 1, next);
    return codes.close();
  }

  #forget(from: number, to: number): void {
    for (let code = from; code < to; code++) this.#longer[this.#placeOf[code]] = 0;
  }
}

/** Codes packed into bytes, lowest bit first. */
class Codes {
  readonly #bytes: Uint8Array;
  #length = 0;
  #spare = 0;
  #spareBits = 0;

  constructor(mostBytes: number) {
    this.#bytes = new Uint8Array(mostBytes);
  }

  /** A code takes as many bits as the largest that could have come in its place. */
  add(code: number, largest: number): void {
    this.#spare |= code << this.#spareBits;
    for (this.#spareBits += 32 - Math.clz32(largest); this.#spareBits >= 8; this.#spareBits -= 8) {
      this.#bytes[this.#length++] = this.#spare;
      this.#spare >>= 8;
    }
  }

  close(): Uint8Array {
    if (this.#spareBits > 0) this.#bytes[this.#length++] = this.#spare;
    return this.#bytes.subarray(0, this.#length);
  }
}
