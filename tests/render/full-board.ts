import { drawGame, duration, randomGame } from 'turtleboard';
import { expect } from 'vitest';
import { toGIF } from '../../src/entries/node.ts';
import { readGIF } from '../gifs.ts';
import { pixelsApart, render } from '../pixels.ts';

/** For a seed whose game fills the board. */
export async function expectSmallTrueGIF(seed) {
  expect(randomGame(seed)).toHaveLength(42);
  const game = drawGame(randomGame(seed));
  const bytes = await toGIF(game);
  expect(bytes.length).toBeLessThanOrEqual(2_500_000);
  const gif = readGIF(bytes);
  expect(gif.length / 1000).toBeCloseTo(duration(game) + 2, 1);
  expect(pixelsApart(gif.shownAt(), await render(game))).toBe(0);
}
