import { numbersFor } from './arc4.ts';
import { describe, TurtleboardError } from './error.ts';

/**
 * Any number or text. The same seed gives the same game or deal, for ever.
 *
 * @example
 * randomGame(42);
 * randomGame('Year 9 B');
 */
export type Seed = number | string;

/** Gives the next number of a stream, from 0 up to but not including 1. */
export type Random = () => number;

/** The stream for one `purpose`, so that a game and a deal with the same seed have nothing in common. */
export function seeded(purpose: string, seed: Seed): Random {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new TurtleboardError('bad-seed', `A seed is a number or a text, but got ${describe(seed)}.`);
  }
  // A short key is repeated to fill the cipher, so without the closing \0 two keys could come to the same.
  return numbersFor(new TextEncoder().encode(`${purpose}:${seed}\0`.normalize('NFC')));
}

/** A whole number from `low` to `high`, both included. */
export function wholeNumber(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

/** A seed short enough to read out to a class. */
export function freshSeed(): number {
  return wholeNumber(Math.random, 1000, 99_999);
}
