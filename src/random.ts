import seedrandom from 'seedrandom/seedrandom.js';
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
  // seedrandom keeps only a character's low byte, and without the closing \0 it repeats short keys into one.
  const bytes = new TextEncoder().encode(`${purpose}:${seed}\0`.normalize('NFC'));
  return seedrandom(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** A whole number from `low` to `high`, both included. */
export function wholeNumber(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

/** A seed short enough to read out to a class. */
export function freshSeed(): number {
  return wholeNumber(Math.random, 1000, 99_999);
}

/** That of `t.random`, unless a run gives another. */
export const TURTLE_SEED = '0';
