import { drawGame, duration, frameAt, parseMoves } from 'turtleboard';
import { afterAll, expect, test } from 'vitest';
import { readGIF, worstLevel } from '../gifs.ts';
import { decode } from '../pixels.ts';
import { browser } from './chromium.ts';

const page = await browser.newPage({ viewport: { width: 625, height: 350 } });
afterAll(() => page.close());
await page.setContent('<!doctype html><body style="margin:0">');
await page.addScriptTag({ path: 'dist/turtleboard.js' });

const game = drawGame(parseMoves('c2 d1 c4'));
async function made(call, drawing, options) {
  // As text, since Playwright passes an array a number at a time.
  const text = await page.evaluate(
    async ([call, json, options]) => (await Turtleboard[call](JSON.parse(json), options)).join(),
    [call, JSON.stringify(drawing), options],
  );
  return Buffer.from(text.split(',').map(Number));
}
const bytes = await made('toGIF', game, { scale: 0.5, loop: false });

test('a page makes a GIF of the frames that frameAt gives', async () => {
  const gif = readGIF(bytes);
  expect(gif.length / 1000).toBeCloseTo(duration(game), 1);
  for (const count of [5, 15, gif.delays.length]) {
    const start = gif.delays.slice(0, count).reduce((sum, delay) => sum + delay);
    const frame = decode(await made('toPNG', frameAt(game, (duration(game) * start) / gif.length), { scale: 0.5 }));
    expect(worstLevel(gif.shownAt(start), frame)).toBeLessThanOrEqual(24);
  }
});

test('Chromium plays it to the finished picture', async () => {
  await page.evaluate(
    (src) => document.body.append(Object.assign(new Image(), { src })),
    `data:image/gif;base64,${bytes.toString('base64')}`,
  );
  const finished = readGIF(bytes).shownAt();
  await expect.poll(async () => worstLevel(decode(await page.screenshot()), finished)).toBe(0);
});

test('the page stays alive meanwhile, and can cancel', async () => {
  const { name, done } = await page.evaluate(async () => {
    const stop = new AbortController();
    let done = 0;
    const onProgress = (share) => {
      if (done === 0) requestAnimationFrame(() => setTimeout(() => stop.abort()));
      done = share;
    };
    const full = Turtleboard.drawGame(Turtleboard.fixedGames.fullBoard);
    const { name } = await Turtleboard.toGIF(full, { signal: stop.signal, onProgress }).catch((error) => error);
    return { name, done };
  });
  expect(name).toBe('AbortError');
  expect(done).toBeLessThan(0.5);
});
