import { test } from 'vitest';
import { expectSmallTrueGIF } from '../render/full-board.ts';

test.each([21, 1133])('the full board of seed %d is at most 2.5 MB, and ends on its PNG', (seed) =>
  expectSmallTrueGIF(seed),
);
