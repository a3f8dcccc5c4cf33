import { checkOptions, describe, oneOf, TurtleboardError } from '../error.ts';
import { type Seed, seeded, wholeNumber } from '../random.ts';
import { COLUMNS, type Move, ROWS, type TokenType } from './rules.ts';

export const GENERATORS = ['turtleboard', 'python'] as const;
export type Generator = (typeof GENERATORS)[number];

const MOST_ATTEMPTS = 63;

/**
 * A game of 0 to 42 moves. The same seed always gives the same game. With the generator 'python', it is the game that
 * the assignment makes after `random.seed(seed)`.
 *
 * @example
 * toSVG(drawGame(randomGame(42)));
 */
export function randomGame(seed: Seed, options?: { generator?: Generator } | number): Move[] {
  const randint = generatorIn(options) === 'python' ? pythonRandint(seed) : ownRandint(seed);
  const heights = COLUMNS.map(() => 0);
  const moves: Move[] = [];
  for (let attempts = randint(0, MOST_ATTEMPTS); attempts > 0; attempts--) {
    const column = randint(0, COLUMNS.length - 1);
    // Drawn even for a full column: leaving it out would change every later move.
    const token = randint(1, 4) as TokenType;
    if (heights[column]++ < ROWS) moves.push([COLUMNS[column], token]);
  }
  return moves;
}

/** A number is the index that `seeds.map(randomGame)` passes. */
function generatorIn(options: { generator?: Generator } | number = {}): Generator {
  if (typeof options === 'number') return 'turtleboard';
  checkOptions('randomGame', options, ['generator']);
  return oneOf('The generator', options.generator ?? 'turtleboard', GENERATORS);
}

function ownRandint(seed: Seed): (low: number, high: number) => number {
  const random = seeded('board', seed);
  return (low, high) => wholeNumber(random, low, high);
}

/** What a game's picture says of its seed. */
export function seedCaption(seed: Seed, generator?: Generator): string {
  return `${generator === 'python' ? 'Python seed' : 'Seed'} ${seed}`;
}

// Python's `random` is the Mersenne Twister of Matsumoto and Nishimura, whose constants these are.
const [SIZE, SHIFT] = [624, 397];

/** Python's `randint`, as it is after `random.seed(seed)`. */
function pythonRandint(seed: Seed): (low: number, high: number) => number {
  const next = twister(stateFor(wordsOf(seed)));
  return (low, high) => {
    const count = high - low + 1;
    for (;;) {
      // As many of the top bits as the count itself has.
      const choice = next() >>> Math.clz32(count);
      if (choice < count) return low + choice;
    }
  };
}

/** The seed without its sign, in 32-bit words, lowest first. */
function wordsOf(seed: Seed): number[] {
  const isWhole = typeof seed === 'string' ? /^[-+]?\d+$/.test(seed) : Number.isSafeInteger(seed);
  if (!isWhole) {
    const reason = Number.isInteger(seed)
      ? 'JavaScript has already rounded a number this long. Put its digits in quotes'
      : 'No other seed would give the same game here as in Python';
    const message = `A Python seed is a whole number, as in random.seed(42), but got ${describe(seed)}. ${reason}.`;
    throw new TurtleboardError('bad-seed', message);
  }
  const hex = BigInt(String(seed).replace(/^[-+]/, '')).toString(16);
  const count = Math.ceil(hex.length / 8);
  return Array.from({ length: count }, (_, i) => Number.parseInt(hex.slice(-8 * (i + 1), hex.length - 8 * i), 16));
}

function stateFor(key: number[]): Uint32Array {
  const state = new Uint32Array(SIZE);
  const stirred = (at: number, factor: number) => Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let i = 1; i < SIZE; i++) state[i] = stirred(i, 1812433253) + i;
  let at = 1;
  function mix(factor: number, added: number): void {
    state[at] = (state[at] ^ stirred(at, factor)) + added;
    if (++at < SIZE) return;
    state[0] = state[SIZE - 1];
    at = 1;
  }
  for (let i = 0; i < Math.max(SIZE, key.length); i++) mix(1664525, key[i % key.length] + (i % key.length));
  for (let i = 1; i < SIZE; i++) mix(1566083941, -at);
  state[0] = 2 ** 31;
  return state;
}

/** Gives 32 bits at a time. Each word is renewed as it is needed, since a game takes few of them. */
function twister(state: Uint32Array): () => number {
  let at = -1;
  return () => {
    at = (at + 1) % SIZE;
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % SIZE] & 0x7fffffff);
    state[at] = state[(at + SHIFT) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let bits = state[at] ^ (state[at] >>> 11);
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  };
}
