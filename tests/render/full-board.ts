import pixelmatch from 'pixelmatch';
import { drawGame, duration, randomGame } from 'turtleboard';
import { expect } from 'vitest';
import { toGIF } from '../../src/entries/node.ts';
import { readGIF } from '../gifs.ts';
import { flatPixelsApart, render } from '../pixels.ts';

/** For a seed whose game fills the board. */
export async function expectSmallTrueGIF(seed) {
  expect(randomGame(seed)).toHaveLength(42);
  const game = drawGame(randomGame(seed));
  const bytes = await toGIF(game);
  expect(bytes.length).toBeLessThanOrEqual(2_500_000);
  const gif = readGIF(bytes);
  expect(gif.length / 1000).toBeCloseTo(duration(game) + 2, 1);
  // A frame has 256 colors at most, so the shades along an edge are only near the PNG's.
  const [shown, png] = [gif.shownAt(), await render(game)];
  expect(pixelmatch(shown.data, png.data, undefined, png.width, png.height, { threshold: 0.1 })).toBe(0);
  expect(flatPixelsApart(shown, png)).toBe(0);
}
