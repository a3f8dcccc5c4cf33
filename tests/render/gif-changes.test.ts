import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw, drawGame, duration, frameAt, parseMoves } from '../../src/entries/index.ts';
import { toGIF } from '../../src/entries/node.ts';
import { nodeBackend, yieldToEventLoop } from '../../src/render/canvas/node-backend.ts';
import { encodeGIF, frameTimes } from '../../src/render/gif/encode.ts';
import { GifFile } from '../../src/render/gif/writer.ts';
import { readGIF, worstLevel } from '../gifs.ts';
import { render } from '../pixels.ts';
import { perform, programs } from '../programs.ts';

const PAGE = { width: 160, height: 120, background: 'white' };

/** What is left behind or left out stays so until the last frame, so a few late ones speak for all. */
async function expectTrueFrames(drawing, options = {}) {
  const gif = readGIF(await toGIF(drawing, options));
  const shots = frameTimes(duration(drawing), true);
  for (const frame of [0.5, 0.75, 1].map((share) => Math.floor(share * (shots.length - 2)))) {
    const start = shots.slice(0, frame).reduce((sum, { ticks }) => sum + 10 * ticks, 0);
    const truth = await render(frameAt(drawing, shots[frame].time), options);
    expect(worstLevel(gif.shownAt(start), truth), `frame ${frame}`).toBeLessThanOrEqual(24);
  }
}

test('random programs are right on the way, though only what changes is painted', { tags: 'slow' }, async () => {
  await fc.assert(
    fc.asyncProperty(programs, (calls) =>
      expectTrueFrames(draw((t) => t.wait(0.05).use(perform, calls).wait(0.05), { ...PAGE, speed: 10 })),
    ),
    { seed: 11, numRuns: 30, endOnFailure: true },
  );
});

const sliding = (program, pose = {}) =>
  draw((t) => t.animate(t.teleport(-40, 0).group(program), { x: 40, ...pose }, { seconds: 0.4 }), PAGE);

test.each([
  ['a curve that is much enlarged', sliding((t) => t.penUp().fill(() => t.left(9).circle(1.5)), { scale: 15 })],
  ["letters from the system's fonts that leave their room", sliding((t) => t.write('Ж̂̂̂̂ ∫', { size: 30 }))],
  ['a hairline', sliding((t) => t.penSize(0.3).left(90).forward(30))],
  [
    'more turtles than there are boxes',
    draw(
      (t) =>
        t.together(
          ...Array.from(
            { length: 16 },
            (_, i) => () =>
              t
                .clone()
                .teleport(30 * (i % 4) - 60, 28 * (i >> 2) - 42)
                .forward(9),
          ),
        ),
      {
        ...PAGE,
        speed: 1,
      },
    ),
  ],
])('%s: nothing is left behind', (_, drawing) => expectTrueFrames(drawing, { scale: 1.5 }));

test('a turtle that stands still is sharp again once the crowd has gone', () => {
  const walk = (t, i) => () => {
    const other = t
      .clone()
      .penUp()
      .teleport(30 * (i % 6) - 70.5, 30 * Math.floor(i / 6) - 45.5);
    // A curve of no length takes time too.
    for (let step = 0; step < (i === 0 ? 12 : 2); step++) other.curveTo(...other.position(), other.position());
  };
  const drawing = draw((t) => t.together(...Array.from({ length: 24 }, (_, i) => walk(t, i))), { ...PAGE, speed: 1 });
  expect(frameAt(drawing, 0.7 * duration(drawing)).nodes).toHaveLength(1);
  return expectTrueFrames(drawing);
});

test.each([
  ['a game', drawGame(parseMoves('a1 g2 d3'))],
  [
    'a trail of dots',
    draw(
      (t) =>
        Array.from({ length: 30 }, (_, i) =>
          t
            .penUp()
            .forward(10 * i)
            .left(90)
            .dot(20),
        ),
      { width: 600, height: 600, speed: 10 },
    ),
  ],
  [
    "a letter from the system's fonts",
    draw(
      (t) =>
        t.animate(
          t.group(() => t.write('Ж', { size: 10 })),
          { x: 99 },
        ),
      { width: 600, height: 600 },
    ),
  ],
])('between its first and last frames, less than a twentieth of %s is read back', async (_, drawing) => {
  const backend = await nodeBackend();
  let [pixels, frames] = [0, 0];
  function newContext(...size) {
    const context = backend.newContext(...size);
    const read = context.getImageData.bind(context);
    return Object.assign(context, {
      getImageData(x, y, width, height) {
        pixels += width * height;
        return read(x, y, width, height);
      },
    });
  }
  await encodeGIF(drawing, { onProgress: () => frames++ }, { ...backend, newContext }, yieldToEventLoop);
  const wholeFrames = pixels / (drawing.width * drawing.height);
  expect(wholeFrames).toBeGreaterThan(2);
  expect(wholeFrames - 2).toBeLessThan((frames - 2) / 20);
});

test('any indexes come back from the file, in runs of any length', () => {
  const runs = fc.array(
    fc.tuple(
      fc.oneof(fc.constant(0), fc.nat(255)),
      fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 60 })),
    ),
    { minLength: 1, maxLength: 3000, size: 'max' },
  );
  fc.assert(
    fc.property(runs, fc.constantFrom(2, 3, 4, 5, 17, 256), (lengths, count) => {
      const indexes = Uint8Array.from(
        lengths.flatMap(([index, length]) => Array(length).fill(index % count)).slice(0, 65_000),
      );
      const colors = Array.from({ length: count }, (_, i) => i << 16);
      const file = new GifFile(indexes.length, 1, false);
      // Twice, as one table of codes serves all frames.
      for (const each of [indexes.map(() => 0), indexes])
        file.add({ x: 0, y: 0, width: indexes.length, height: 1, indexes: each, colors }, 2);
      const { data } = readGIF(file.close()).shownAt();
      expect(Buffer.from(indexes).equals(data.filter((_, i) => i % 4 === 0))).toBe(true);
    }),
    { seed: 3, numRuns: 30, endOnFailure: true },
  );
});
