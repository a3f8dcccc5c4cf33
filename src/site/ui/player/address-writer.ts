import { type Query, writeAddress } from '../../address.ts';

/**
 * Safari throws if an address changes 100 times in 10 seconds, as it could in typing or scrubbing. So only this many
 * are written at once, and the rest wait for a pause. Times are in milliseconds.
 */
const [MOST_AT_ONCE, PERIOD, PAUSE] = [50, 10_000, 250];

/** Writes one page's address, until the reader leaves it. */
export class AddressWriter {
  #path: string;
  #hash = location.hash;
  #times: number[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  #how: 'push' | 'replace' = 'replace';

  constructor(path: string) {
    this.#path = path;
  }

  /** After the next address, Back leads to this one. */
  pushNext(): void {
    this.#how = 'push';
  }

  write(query: Query): void {
    this.cancel();
    this.#times = this.#times.filter((time) => time > performance.now() - PERIOD);
    if (this.#times.length < MOST_AT_ONCE) this.#writeNow(query);
    else this.#timer = setTimeout(() => this.#writeNow(query), PAUSE);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }

  #writeNow(query: Query): void {
    // Back, or a link, has led to another address of this page.
    if (location.hash !== this.#hash) return;
    writeAddress(this.#path, query, this.#how);
    if (location.hash !== this.#hash) this.#times.push(performance.now());
    this.#hash = location.hash;
    this.#how = 'replace';
  }
}
