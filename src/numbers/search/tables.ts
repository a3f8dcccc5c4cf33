import { firstTwin, SIZES, SPLITS, type Subset } from './search.ts';

/**
 * Five tiles make no more than this. Six can, but the seventh cannot bring that back near any target. Up to it,
 * a number is exact, and a quotient comes out whole only if it is.
 */
export const LARGEST = 1e15;

// Allocating would cost more than a usual solve does, so all tables share one memory. New Tables spoil the last.
let memory = new Float64Array(1 << 17);

/** For each small subset of the tiles, the positive whole numbers that it makes: as a list, and as a hash set. */
export class Tables {
  /** The size of the largest subsets that have a table. */
  depth = 0;
  memory = memory;
  /** Where each subset's list starts and ends in the memory. */
  readonly starts = starts;
  readonly ends = ends;
  readonly #tiles: readonly number[];
  #used = 0;

  constructor(tiles: readonly number[]) {
    this.#tiles = tiles;
  }

  deepen(depth: number): void {
    const all = 1 << this.#tiles.length;
    for (; this.depth < depth; this.depth++) {
      for (let subset = 1; subset < all; subset++) if (SIZES[subset] === this.depth + 1) this.#build(subset);
    }
  }

  has(subset: Subset, value: number): boolean {
    return holds(this.memory, bases[subset], shifts[subset], value);
  }

  /** False if no last step makes the value from these two tables. This is the loop where a solve spends its time. */
  mayMeet(side: Subset, rest: Subset, value: number): boolean {
    const { memory } = this;
    const base = bases[rest];
    const shift = shifts[rest];
    const most = largest[rest];
    for (let i = starts[side], end = ends[side]; i < end; i++) {
      const a = memory[i];
      const gap = Math.abs(value - a);
      const quotient = (value + a + gap) / (value + a - gap);
      if (quotient === Math.floor(quotient) && holds(memory, base, shift, quotient)) return true;
      if (gap > most) continue;
      if (holds(memory, base, shift, gap) || holds(memory, base, shift, value + a)) return true;
      if (value * a <= most && holds(memory, base, shift, value * a)) return true;
    }
    return false;
  }

  /** The values of a subset that has a table. */
  valuesOf(subset: Subset): Float64Array {
    return this.memory.subarray(starts[subset], ends[subset]);
  }

  /** Every value of a subset one larger than the tables, some more than once. The next call overwrites the list. */
  outcomesOf(subset: Subset): Float64Array {
    if (SIZES[subset] <= this.depth) return this.valuesOf(subset);
    this.#reserve(this.#mostOutcomes(subset));
    return this.memory.subarray(this.#used, this.#combine(subset, this.#used));
  }

  #build(subset: Subset): void {
    const twin = firstTwin(subset, this.#tiles);
    if (twin !== subset) {
      for (const column of [starts, ends, bases, shifts, largest]) column[subset] = column[twin];
      return;
    }
    const most = this.#mostOutcomes(subset);
    const shift = Math.clz32(most + (most >> 1));
    const slots = 1 << (32 - shift);
    this.#reserve(slots + most);
    const { memory } = this;
    const base = this.#used;
    const start = base + slots;
    const stop = this.#combine(subset, start);
    memory.fill(0, base, start);
    let end = start;
    let highest = 0;
    for (let i = start; i < stop; i++) {
      const value = memory[i];
      let slot = hash(value, shift);
      while (memory[base + slot] !== 0 && memory[base + slot] !== value) slot = (slot + 1) & (slots - 1);
      if (memory[base + slot] !== 0 || value > LARGEST) continue;
      memory[base + slot] = memory[end++] = value;
      if (value > highest) highest = value;
    }
    bases[subset] = base;
    shifts[subset] = shift;
    largest[subset] = highest;
    starts[subset] = start;
    ends[subset] = this.#used = end;
  }

  /** Writes the outcome of every last step from `at` on, and says where it stopped. × 1 and ÷ 1 get nowhere. */
  #combine(subset: Subset, at: number): number {
    const { memory } = this;
    let next = at;
    if (SIZES[subset] === 1) memory[next++] = this.#tiles[31 - Math.clz32(subset)];
    for (const side of SPLITS[subset]) {
      const from = starts[subset ^ side];
      const to = ends[subset ^ side];
      for (let i = starts[side]; i < ends[side]; i++) {
        const a = memory[i];
        for (let j = from; j < to; j++) {
          const b = memory[j];
          memory[next++] = a + b;
          if (a !== b) memory[next++] = Math.abs(a - b);
          if (a === 1 || b === 1) continue;
          memory[next++] = a * b;
          // The larger over the smaller, with no branch for the processor to guess wrong.
          const quotient = (a + b + Math.abs(a - b)) / (a + b - Math.abs(a - b));
          if (quotient === Math.floor(quotient)) memory[next++] = quotient;
        }
      }
    }
    return next;
  }

  #mostOutcomes(subset: Subset): number {
    let pairs = 0;
    for (const side of SPLITS[subset])
      pairs += (ends[side] - starts[side]) * (ends[subset ^ side] - starts[subset ^ side]);
    return 4 * pairs + 1;
  }

  #reserve(room: number): void {
    if (this.#used + room <= this.memory.length) return;
    const larger = new Float64Array(2 * (this.#used + room));
    larger.set(this.memory.subarray(0, this.#used));
    this.memory = larger;
    // What seven tiles need is not worth holding on to.
    if (larger.length <= 1 << 20) memory = larger;
  }
}

// By subset. A hash set starts at its base and has 2^(32 − shift) slots, where 0 is an empty one.
const starts = new Int32Array(128);
const ends = new Int32Array(128);
const bases = new Int32Array(128);
const shifts = new Int32Array(128);
const largest = new Float64Array(128);

function hash(value: number, shift: number): number {
  return Math.imul(value | 0, 0x9e3779b1) >>> shift;
}

function holds(memory: Float64Array, base: number, shift: number, value: number): boolean {
  for (let slot = hash(value, shift); memory[base + slot] !== 0; slot = (slot + 1) & (-1 >>> shift)) {
    if (memory[base + slot] === value) return true;
  }
  return false;
}
