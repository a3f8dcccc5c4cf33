import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { seeded } from '../src/random.ts';

const take = (random, count) => Array.from({ length: count }, () => random());

test('a stream is the one that seedrandom gives, for a seed of any length', () => {
  const words = Array.from({ length: 600 }, (_, length) => 'Year 9 é🐢 '.repeat(60).slice(0, length));
  for (const seed of [0, 42, -1.5, 1e21, ...words]) {
    const key = Buffer.from(`board:${seed}\0`).toString('latin1');
    expect(take(seeded('board', seed), 300)).toEqual(take(seedrandom(key), 300));
  }
});
