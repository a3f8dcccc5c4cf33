// A set of positive whole numbers for each subset. It has a bit for each small number. The others are hashed into
// 2^(32 − shift) slots of the tables' memory, where 0 is an empty one.
import type { Subset } from './search.ts';

const SMALL = 32_768;
const bits = new Int32Array((128 * SMALL) / 32);
const bases = new Int32Array(128);
const shifts = new Int32Array(128);

/** How many slots a set of up to so many values needs. */
export function slotsFor(values: number): number {
  return 1 << (32 - Math.clz32(values + (values >> 1)));
}

/** Starts a set with nothing in it, on these slots of the memory. */
export function empty(memory: Float64Array, set: Subset, base: number, slots: number): void {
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

export function holds(memory: Float64Array, set: Subset, value: number): boolean {
  if (value < SMALL) return ((bits[wordOf(set, value | 0)] >> value) & 1) === 1;
  return memory[slotOf(memory, set, value)] !== 0;
}

/** Gives 1 if the value is new, and 0 if not. */
export function add(memory: Float64Array, set: Subset, value: number): number {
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
