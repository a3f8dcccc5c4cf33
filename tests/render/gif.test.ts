import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draw, duration, frameAt } from '../../src/entries/index.ts';
import { toGIF } from '../../src/entries/node.ts';
import { readGIF, worstLevel } from '../gifs.ts';
import { colorAt, render } from '../pixels.ts';
import { perform, programs } from '../programs.ts';
import { expectSmallTrueGIF } from './full-board.ts';

const PAGE = { width: 120, height: 80, background: 'paper' };
const slide = (seconds, page = PAGE) =>
  draw((t) => {
    t.teleport(-40, 0);
    t.animate(
      t.group(() => t.dot(20, '#c81e5a')),
      { x: 40 },
      { seconds, ease: 'linear' },
    );
  }, page);
const gifOf = async (drawing, options) => readGIF(await toGIF(drawing, options));

test('each frame is the one that frameAt gives', async () => {
  const star = draw(
    (t) => {
      t.color('navy', 'gold').penSize(3).teleport(-35, 10);
      t.fill(() => {
        for (let i = 0; i < 5; i++) t.forward(70).right(144);
      });
    },
    { ...PAGE, speed: 6 },
  );
  const gif = await gifOf(star, { scale: 2, loop: false });
  expect(gif.delays.length).toBe(Math.ceil(25 * duration(star)) + 1);
  let start = 0;
  for (const delay of gif.delays) {
    const frame = await render(frameAt(star, (duration(star) * start) / gif.length), { scale: 2 });
    expect(worstLevel(gif.shownAt(start), frame), `at ${start} ms`).toBeLessThanOrEqual(24);
    start += delay;
  }
});

test.each([0.02, 0.05, 1, 3.33])('%d seconds last as long, in delays that a browser keeps', async (seconds) => {
  const [looping, once] = [await gifOf(slide(seconds)), await gifOf(slide(seconds), { loop: false })];
  expect([looping.loops, looping.length]).toEqual([true, seconds * 1000 + 2000]);
  expect([once.loops, once.length]).toEqual([false, seconds * 1000]);
  expect(Math.min(...looping.delays)).toBeGreaterThanOrEqual(20);
});

test('a frame holds only what changed, and a pause adds none', async () => {
  const { boxes } = await gifOf(slide(1));
  for (const { width, height } of boxes.slice(1, -1)) expect(width * height).toBeLessThan(26 * 23);
  const paused = draw((t) => t.dot(20).wait(5).dot(10, 'red'), PAGE);
  expect((await gifOf(paused)).delays).toEqual([5000, 2000]);
});

test('an animation too long for 1,500 frames is played faster, to its end', async () => {
  const blinks = draw(
    (t) => {
      for (let i = 0; i < 4001; i++) t.wait(1).dot(8, [i % 256, i % 7, 0]);
    },
    { ...PAGE, width: 8, height: 8 },
  );
  const gif = await gifOf(blinks);
  expect([gif.delays.length, gif.length]).toEqual([1500, 1499 * 40 + 2000]);
  expect(colorAt(gif.shownAt(), 0, 0)).toBe('#a00300ff');
});

test('a still drawing, or animated: false, gives one frame of the finished picture', async () => {
  for (const gif of [await gifOf(slide(1), { animated: false }), await gifOf(frameAt(slide(1), 0.999))]) {
    expect([gif.delays.length, gif.loops, colorAt(gif.shownAt(), 40, 0)]).toEqual([1, false, '#c81e5aff']);
  }
});

test.each([
  ['light', '#ffffffff'],
  ['dark', '#141c26ff'],
  [{ paper: '#00000000' }, '#ffffffff'],
])('a see-through drawing goes on the paper of %j, and leaves no trail', async (palette, paper) => {
  const gif = await gifOf(slide(1, { width: 120, height: 80 }), { palette });
  expect([colorAt(gif.shownAt(0), -40, 0), colorAt(gif.shownAt(), -40, 0)]).toEqual(['#c81e5aff', paper]);
});

describe('colors', () => {
  const stripes = (count, color) =>
    draw(
      (t) => {
        for (let i = 0; i < count; i++)
          t.teleport(2 * i + 1 - count, 0)
            .color(color(i))
            .penUp()
            .fill(() => t.rectangle(2, 8));
      },
      { width: 2 * count, height: 8 },
    );

  test('that are flat stay exact, however alike', async () => {
    const grays = stripes(200, (i) => [i, i, i]);
    expect(worstLevel((await gifOf(grays)).shownAt(), await render(grays))).toBe(0);
  });

  test('that are flat come before the many shades of edges', async () => {
    const grays = stripes(200, (i) => [i, i, i]);
    const hatched = draw(
      (t) => {
        t.teleport(0, 36).place(grays);
        for (let x = -200; x < 200; x += 2)
          t.penColor(`hsl(${7 * x} 90% 50%)`)
            .teleport(x, -40)
            .goto(x + 9, 25);
      },
      { width: 400, height: 80 },
    );
    const topRow = ({ data }) => ({ data: data.subarray(0, 4 * 400) });
    expect(worstLevel(topRow((await gifOf(hatched)).shownAt()), topRow(await render(hatched)))).toBe(0);
  });

  test('that are too many for one table stay near', async () => {
    const blend = stripes(1024, (i) => [i >> 2, 255 - (i >> 2), i % 4]);
    expect(worstLevel((await gifOf(blend)).shownAt(), await render(blend))).toBeLessThanOrEqual(4);
  });
});

// The largest of three. Each takes some seconds, so `npm run check-package` tries the other two.
test('a full board is at most 2.5 MB, and ends on its PNG', { tags: 'slow' }, () => expectSmallTrueGIF(43));

test('progress rises to 1, and a signal from outside stops the work', async () => {
  const shares = [];
  await toGIF(slide(1), { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(Array.from({ length: 26 }, (_, i) => (i + 1) / 26));

  const stop = new AbortController();
  let frames = 0;
  const onProgress = () => frames++ === 3 && setImmediate(() => stop.abort(new Error('Enough')));
  await expect(toGIF(slide(10), { signal: stop.signal, onProgress })).rejects.toThrow('Enough');
  expect(frames).toBe(4);
});

test.each([
  [() => {}, {}, 'toGIF() needs a drawing'],
  [slide(1), { lop: false }, 'Did you mean "loop"?'],
  [slide(1), { loop: 'no' }, 'loop must be true or false'],
  [slide(1), { palette: 'auto' }, 'The palette must be'],
  [slide(1), { scale: 1000 }, '16,384 pixels a side'],
])('bad input is refused: %#', async (drawing, options, cause) => {
  await expect(toGIF(drawing, options)).rejects.toThrow(cause);
});

test('a gradient keeps its colors while something passes over it, and at the end', async () => {
  const sky = { from: [-100, -60], to: [100, 60], colors: ['navy', 'orchid', 'gold', 'teal'] };
  const drawing = draw(
    (t) => {
      t.teleport(0, -30).dot(50, { center: [0, -30], radius: 25, colors: ['white', 'red'] });
      t.animate(
        t.teleport(-130, 0).group(() => t.dot(50, 'lime')),
        { x: 130 },
        { seconds: 0.6, ease: 'linear' },
      );
    },
    { width: 200, height: 120, background: sky },
  );
  const gif = await gifOf(drawing);
  const [first, truth] = [gif.shownAt(0), await render(drawing)];
  const changed = (frame, from, to) => {
    const rows = Array.from({ length: 120 }, (_, y) => 4 * (200 * y));
    return rows.filter(
      (row) =>
        !frame.data.subarray(row + 4 * from, row + 4 * to).equals(first.data.subarray(row + 4 * from, row + 4 * to)),
    );
  };
  expect(changed(gif.shownAt(480), 0, 70)).toEqual([]);
  // Only the soft edge of the disc is touched up at the end.
  expect([changed(gif.shownAt(), 0, 70), changed(gif.shownAt(), 130, 200)]).toEqual([[], []]);
  expect(worstLevel(gif.shownAt(), truth)).toBeLessThanOrEqual(12);
});

test('on the dark paper that a GIF gives it, the default pen is light', async () => {
  const gif = await gifOf(
    draw((t) => t.dot(20), { width: 40, height: 40 }),
    { palette: 'dark' },
  );
  expect(colorAt(gif.shownAt(), 0, 0)).toBe('#e8eef5ff');
});

test('random programs end on their PNG', { tags: 'slow' }, async () => {
  await fc.assert(
    fc.asyncProperty(programs, async (calls) => {
      const drawing = draw((t) => perform(t, calls), { ...PAGE, background: 'white', speed: 10 });
      expect(worstLevel((await gifOf(drawing)).shownAt(), await render(drawing))).toBeLessThanOrEqual(24);
    }),
    { seed: 6, numRuns: 25, endOnFailure: true },
  );
});
