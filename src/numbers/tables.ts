import { firstTwin, SIZES, SPLITS, type Subset } from './search.ts';

/**
 * Five tiles make no more than this. Six can, but the seventh cannot bring that back near any target. Up to it,
 * a number is exact, and a quotient comes out whole only if it is.
 */
const LARGEST = 1e15;

// Allocating would cost more than a usual solve does, so all tables share one memory. Only the newest Tables is valid.
let memory = new Float64Array(1 << 17);

/** Where each subset's list starts and ends in the memory. */
export const starts = new Int32Array(128);
export const ends = new Int32Array(128);
/** For each subset, the largest value that it might make and that might lead to a target. */
export const ceilings = new Float64Array(128);
const largest = new Float64Array(128);
const products = new Float64Array(128);
/** A subset shares the set of the first one that has the same values. */
const twins = new Int32Array(128);

/** For each small subset of the tiles, the positive whole numbers that it makes: as a list, and as a set. */
export class Tables {
  /** The size of the largest subsets that have a table. */
  depth = 0;
  memory = memory;
  readonly #tiles: readonly number[];
  /** The tiles that equal the one before them. */
  readonly #repeats: Subset;
  #used = 0;

  /** No target will be above `highest`. */
  constructor(tiles: readonly number[], highest: number) {
    this.#tiles = tiles;
    this.#repeats = tiles.reduce((repeats, tile, i) => (tile === tiles[i - 1] ? repeats | (1 << i) : repeats), 0);
    // With each 1 counted as 2, no step outdoes a product. So some tiles make no more than theirs, and can bring
    // another value down by no more than that factor.
    const all = (1 << tiles.length) - 1;
    products[0] = 1;
    for (let subset = 1; subset <= all; subset++) {
      products[subset] = products[subset & (subset - 1)] * Math.max(2, tiles[31 - Math.clz32(subset & -subset)]);
    }
    for (let subset = 1; subset <= all; subset++) {
      ceilings[subset] = Math.min(products[subset], Math.max(2, highest) * products[all ^ subset], LARGEST);
    }
  }

  deepen(depth: number): void {
    const all = 1 << this.#tiles.length;
    for (; this.depth < depth; this.depth++) {
      for (let subset = 1; subset < all; subset++) if (SIZES[subset] === this.depth + 1) this.#build(subset);
    }
  }

  has(subset: Subset, value: number): boolean {
    return value <= largest[subset] && setHas(this.memory, twins[subset], value);
  }

  /** False if no last step makes the value from these two tables. This is the loop where a solve spends its time. */
  mayMeet(side: Subset, rest: Subset, value: number): boolean {
    const { memory } = this;
    const set = twins[rest];
    const most = largest[rest];
    for (let i = starts[side], end = ends[side]; i < end; i++) {
      const a = memory[i];
      const gap = Math.abs(value - a);
      const quotient = (value + a + gap) / (value + a - gap);
      if (quotient === Math.floor(quotient) && setHas(memory, set, quotient)) return true;
      if (gap > most) continue;
      if (setHas(memory, set, gap) || setHas(memory, set, value + a)) return true;
      if (value * a <= most && setHas(memory, set, value * a)) return true;
    }
    return false;
  }

  /** Every value of a subset one larger than the tables, some more than once. The next call overwrites the list. */
  outcomesOf(subset: Subset): Float64Array {
    if (SIZES[subset] <= this.depth) return this.memory.subarray(starts[subset], ends[subset]);
    this.#reserve(this.#mostOutcomes(subset));
    return this.memory.subarray(this.#used, this.#combine(subset, this.#used));
  }

  #build(subset: Subset): void {
    const twin = firstTwin(subset, this.#tiles);
    twins[subset] = twin;
    if (twin !== subset) {
      for (const column of [starts, ends, largest]) column[subset] = column[twin];
      return;
    }
    const most = this.#mostOutcomes(subset);
    const slots = slotsFor(most);
    this.#reserve(slots + most);
    const { memory } = this;
    const start = this.#used + slots;
    const stop = this.#combine(subset, start);
    clearSet(memory, subset, this.#used, slots);
    let end = start;
    let highest = 0;
    for (let i = start; i < stop; i++) {
      const value = memory[i];
      memory[end] = value;
      end += addToSet(memory, subset, value);
      if (value > highest) highest = value;
    }
    largest[subset] = highest;
    starts[subset] = start;
    ends[subset] = this.#used = end;
  }

  /**
   * Writes the outcome of every last step from `at` on, and says where it stopped. Each is written, and
   * then kept or not by moving on from it: a processor would often guess an `if` wrong.
   */
  #combine(subset: Subset, at: number): number {
    const { memory } = this;
    const most = ceilings[subset];
    let next = at;
    if (SIZES[subset] === 1) memory[next++] = this.#tiles[31 - Math.clz32(subset)];
    for (const side of SPLITS[subset]) {
      const rest = subset ^ side;
      // Two equal tiles that change sides make nothing new.
      if (side & this.#repeats & (rest << 1)) continue;
      const from = starts[rest];
      const to = ends[rest];
      for (let i = starts[side]; i < ends[side]; i++) {
        const a = memory[i];
        for (let j = from; j < to; j++) {
          const b = memory[j];
          const sum = a + b;
          const gap = Math.abs(a - b);
          memory[next] = sum;
          next += Number(sum <= most);
          memory[next] = gap;
          next += Number(gap <= most) & Number(gap > 0);
          // × 1 and ÷ 1 get nowhere.
          if (a === 1 || b === 1) continue;
          memory[next] = a * b;
          next += Number(a * b <= most);
          const quotient = (sum + gap) / (sum - gap);
          memory[next] = quotient;
          next += Number(quotient <= most) & Number(quotient === Math.floor(quotient));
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

// A set of positive whole numbers for each subset. It has a bit for each small number. The others are hashed into
// 2^(32 − shift) slots of the tables' memory, where 0 is an empty one.

const SMALL = 32_768;
const bits = new Int32Array((128 * SMALL) / 32);
const bases = new Int32Array(128);
const shifts = new Int32Array(128);

/** How many slots a set of up to so many values needs. */
function slotsFor(values: number): number {
  return 1 << (32 - Math.clz32(values + (values >> 1)));
}

/** Starts a set with nothing in it, on these slots of the memory. */
function clearSet(memory: Float64Array, set: Subset, base: number, slots: number): void {
  memory.fill(0, base, base + slots);
  bits.fill(0, wordOf(set, 0), wordOf(set, SMALL));
  bases[set] = base;
  shifts[set] = Math.clz32(slots - 1);
}

function wordOf(set: Subset, small: number): number {
  return (set * SMALL + small) >> 5;
}

/** The slot that holds a value, or else the empty one where it would go. */
function slotOf(memory: Float64Array, set: Subset, value: number): number {
  const base = bases[set];
  let slot = Math.imul(value | 0, 0x9e3779b1) >>> shifts[set];
  while (memory[base + slot] !== 0 && memory[base + slot] !== value) slot = (slot + 1) & (-1 >>> shifts[set]);
  return base + slot;
}

function setHas(memory: Float64Array, set: Subset, value: number): boolean {
  if (value < SMALL) return ((bits[wordOf(set, value | 0)] >> value) & 1) === 1;
  return memory[slotOf(memory, set, value)] !== 0;
}

/** Gives 1 if the value is new, and 0 if not. */
function addToSet(memory: Float64Array, set: Subset, value: number): number {
  if (value < SMALL) {
    const word = bits[wordOf(set, value | 0)];
    bits[wordOf(set, value | 0)] = word | (1 << value);
    return (~word >> value) & 1;
  }
  const slot = slotOf(memory, set, value);
  const isNew = memory[slot] === 0;
  memory[slot] = value;
  return Number(isNew);
}
