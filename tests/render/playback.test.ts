import fc from 'fast-check';
import { draw, drawGame, duration, fixedGames, frameAt } from 'turtleboard';
import { expect, test, vi } from 'vitest';
import { colorResolver } from '../../src/drawing/palette.ts';
import { nodeBackend } from '../../src/render/canvas/node-backend.ts';
import { Playback } from '../../src/render/canvas/playback.ts';
import { flatPixelsApart, pixelsApart, render } from '../pixels.ts';
import { perform, programs } from '../programs.ts';

const backend = await nodeBackend();

async function expectTrueFrames(drawing, percents) {
  const { width, height } = drawing;
  const playback = new Playback(drawing, width, height, colorResolver(), backend);
  for (const time of percents.map((percent) => (duration(drawing) * percent) / 100)) {
    const context = backend.newContext(width, height);
    playback.paint(context, time);
    expect(pixelsApart(context.getImageData(0, 0, width, height), await render(frameAt(drawing, time)))).toBe(0);
  }
}

test('whatever order they are asked for in, frames are the ones that frameAt gives', { tags: 'slow' }, async () => {
  await fc.assert(
    fc.asyncProperty(programs, fc.array(fc.nat(100), { minLength: 6, maxLength: 9 }), (calls, percents) => {
      const drawing = draw((t) => perform(t, calls), { width: 160, height: 160, speed: 4, background: 'white' });
      return expectTrueFrames(drawing, [...percents.toSorted((a, b) => a - b), ...percents, 100]);
    }),
    { seed: 3, numRuns: 100 },
  );
  await expectTrueFrames(drawGame(fixedGames.win), [0, 11, 12, 13, 50, 97, 100, 30]);
});

test('a crowd of turtles is seen where frameAt has it', async () => {
  const walk = (t, i) => () =>
    t
      .penUp()
      .speed(0)
      .teleport(30 * (i % 6) - 75, 30 * Math.floor(i / 6) - 60)
      .left(37 * i)
      .speed(1)
      .forward(9);
  const drawing = draw((t) => t.together(...Array.from({ length: 30 }, (_, i) => walk(t.clone(), i))), {
    width: 200,
    height: 200,
    background: 'white',
  });
  const context = backend.newContext(600, 600);
  new Playback(drawing, 600, 600, colorResolver(), backend).paint(context, 0.02);
  const truth = await render(frameAt(drawing, 0.02), { scale: 3 });
  expect(flatPixelsApart(context.getImageData(0, 0, 600, 600), truth)).toBe(0);
});

const scribble = (t) => {
  for (let i = 0; i < 20_000; i++) t.forward(50).left(i % 170);
};

test.each([
  ['one long line', scribble],
  ['one long fill', (t) => t.fill(scribble).wait(0.1)],
  ['a clipped line', (t) => t.local({ clip: [90, 90] }, scribble)],
  ['a line after a remove', (t) => scribble(t.remove(t.group(() => t.dot(50).wait(1))))],
  ['a line that is cleared at its end', (t) => scribble(t) ?? t.clear()],
  [
    'a line with a pointer that comes and goes, over a title that goes at the end',
    (t) => {
      const title = t.group(() => t.dot(9));
      for (let i = 0; i < 5000; i++) {
        const pointer = t.group(() => t.dot(3));
        t.forward(50)
          .left(i % 170)
          .remove(pointer);
      }
      t.remove(title);
    },
  ],
  [
    'the steps of several turtles',
    (t) => {
      const turtles = ['red', 'blue', 'teal'].map((color) => t.clone().penColor(color));
      for (let i = 0; i < 3000; i++) t.together(...turtles.map((each) => () => each.forward(50).left(i)));
    },
  ],
  ['many small fills', (t) => Array.from({ length: 5000 }, () => t.fill(() => t.polygon(4, 9)).left(1))],
])('late in %s, a frame traces only the newest segments', (_, program) => {
  const drawing = draw(program, { width: 100, height: 100, speed: 10 });
  const playback = new Playback(drawing, 100, 100, colorResolver(), backend);
  const context = backend.newContext(100, 100);
  const late = 0.95 * duration(drawing);
  playback.paint(context, late);
  const lineTo = vi.spyOn(Object.getPrototypeOf(context), 'lineTo');
  for (let frame = 1; frame <= 60; frame++) playback.paint(context, late + frame / 60);
  const traced = lineTo.mock.calls.length;
  lineTo.mockRestore();
  expect(traced).toBeGreaterThan(0);
  expect(traced / 60).toBeLessThan(150);
});
