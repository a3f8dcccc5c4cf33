import fc from 'fast-check';
import { draw, duration, frameAt, toSVG } from 'turtleboard';
import { expect, test } from 'vitest';
import { boundsOf } from '../../src/drawing/bounds.ts';
import { holds, widen } from '../../src/drawing/box.ts';
import { hitsAt } from '../../src/drawing/hit-test.ts';
import { nodesAt } from '../../src/drawing/moment.ts';
import { colorResolver, colorSampler } from '../../src/drawing/palette.ts';
import { viewOf } from '../../src/drawing/parts.ts';
import { record } from '../../src/turtle/draw.ts';
import { colorAt, levelsApart, pixelsApart, render } from '../pixels.ts';
import { errorOf, perform, programs } from '../programs.ts';

const sheet = { width: 200, height: 200, background: 'white' };
const walked = (calls, options = {}) => draw((t) => perform(t, calls), { speed: 4, ...options });
const seeded = { seed: 7, numRuns: 200 };

test("an animation's last frame is the still picture, and so is the frame just before it", async () => {
  await fc.assert(
    fc.asyncProperty(programs, async (calls) => {
      const drawing = walked([...calls, ['wait', 0.1]], sheet);
      const instant = walked(calls, { ...sheet, speed: 0 });
      expect(toSVG(frameAt(drawing, duration(drawing)))).toBe(toSVG(instant));
      expect(pixelsApart(await render(frameAt(drawing, duration(drawing) - 0.05)), await render(instant))).toBe(0);
    }),
    seeded,
  );
});

test('a drawing and its frames are plain data, and taking a frame changes nothing', () => {
  fc.assert(
    fc.property(programs, (calls) => {
      const drawing = walked(calls);
      const copy = structuredClone(drawing);
      const frame = frameAt(drawing, duration(drawing) / 3);
      expect(JSON.parse(JSON.stringify(drawing))).toEqual(copy);
      expect(toSVG(JSON.parse(JSON.stringify(frame)))).toBe(toSVG(frame));
    }),
    seeded,
  );
});

test('a fitted picture holds every frame', () => {
  fc.assert(
    fc.property(programs, fc.nat(100), (calls, percent) => {
      const drawing = walked([['dot'], ...calls]);
      const { left, bottom, right, top } = boundsOf(
        nodesAt(drawing.nodes, (duration(drawing) * percent) / 100),
        drawing,
      );
      const view = widen(viewOf(drawing), -11);
      expect(holds(view, left, bottom) && holds(view, right, top)).toBe(true);
    }),
    seeded,
  );
});

test('nothing is painted in the margin of a fitted picture', async () => {
  await fc.assert(
    fc.asyncProperty(programs, async (calls) => {
      const { width, height, data } = await render(walked(calls));
      // With all but the margin wiped, nothing is left.
      for (let y = 11; y < height - 11 && width > 22; y++)
        data.fill(0, 4 * (y * width + 11), 4 * ((y + 1) * width - 11));
      expect(data.equals(Buffer.alloc(data.length))).toBe(true);
    }),
    seeded,
  );
});

test('the hit test misses the hollow of a star, and tells how faded a hit is', () => {
  const drawing = draw((t) => {
    const star = t.group(() => t.teleport(0, -50).fill(() => t.circle(50, 720, 5)));
    t.animate(star, { opacity: 0.25 });
  });
  const opacitiesAt = (point) => [...hitsAt(drawing, point)].map(({ opacity }) => opacity);
  expect([opacitiesAt([0, 0]), opacitiesAt([0, -30])]).toEqual([[], [0.25]]);
});

test('the hit test finds the color that is painted', async () => {
  await fc.assert(
    fc.asyncProperty(programs, async (calls) => {
      const drawing = walked(calls, sheet);
      const image = await render(drawing);
      const colorOf = (x, y) => {
        const [hit] = hitsAt(drawing, [x, y]);
        if (!hit) return '#ffffffff';
        const [red, green, blue, alpha] = colorSampler(hit.paint, colorResolver())(hit.point);
        return alpha * hit.opacity === 1
          ? `#${Buffer.from([red, green, blue, 255].map(Math.round)).toString('hex')}`
          : 'faded';
      };
      for (let x = -60; x <= 60; x += 7) {
        for (let y = -60; y <= 60; y += 7) {
          const isFlat = [-1, 0, 1].every((dx) =>
            [-1, 0, 1].every((dy) => colorAt(image, x + dx, y + dy) === colorAt(image, x, y)),
          );
          const color = colorOf(x + 0.5, y - 0.5);
          if (isFlat && color.length === 9) expect(levelsApart(colorAt(image, x, y), color)).toBeLessThanOrEqual(2);
        }
      }
    }),
    { ...seeded, numRuns: 40, endOnFailure: true },
  );
});

test('a line grows behind the turtle, and its fill comes when it ends', async () => {
  const drawing = draw(
    (t) =>
      t
        .teleport(-90, 0)
        .penSize(4)
        .fillColor('red')
        .fill(() => t.forward(180).speed(0).goto(0, 90)),
    { ...sheet, speed: 1 },
  );
  const half = await render(frameAt(drawing, duration(drawing) / 2));
  expect(
    [
      [-50, 0],
      [50, 0],
      [0, 40],
    ].map((at) => colorAt(half, ...at)),
  ).toEqual(['#000000ff', '#ffffffff', '#ffffffff']);
  expect(colorAt(half, 0, 5)).not.toBe('#ffffffff');
  expect(colorAt(await render(drawing), 0, 5)).toBe('#ff0000ff');
});

test("speeds are CPython's: 0 is instant, and each of 1 to 10 is faster than the last", () => {
  const timesOf = (program) => Array.from({ length: 11 }, (_, speed) => duration(draw(program, { speed })));
  const [walks, turns] = [timesOf((t) => t.forward(330)), timesOf((t) => t.left(90))];
  expect([0, 1, 6, 10].map((speed) => walks[speed].toFixed(3))).toEqual(['0.000', '1.010', '0.113', '0.052']);
  expect([0, 1, 6, 10].map((speed) => turns[speed].toFixed(3))).toEqual(['0.000', '0.310', '0.060', '0.040']);
  for (let speed = 2; speed <= 10; speed++) expect(walks[speed]).toBeLessThan(walks[speed - 1]);
});

test('a group moves from where it was drawn, turns about that place, and fades as one', async () => {
  const drawing = draw((t) => {
    const group = t.teleport(-60, 0).group(() => t.dot(20, 'red').teleport(-40, 0).dot(40, 'black'));
    t.animate(group, { x: 60 }, { seconds: 2, ease: 'linear' }).animate(group, { heading: 90, opacity: 0.5 });
  }, sheet);
  expect(colorAt(await render(frameAt(drawing, 1)), -5, 0)).toBe('#ff0000ff');
  const end = await render(drawing);
  expect(levelsApart(colorAt(end, 60, 30), '#808080ff')).toBeLessThanOrEqual(2);
  expect(colorAt(end, 60, 5)).toBe(colorAt(end, 60, 30));
});

test('together takes as long as its longest part, and markers are in order of time', () => {
  const drawing = draw((t) =>
    t
      .wait(1)
      .together(
        () => t.wait(3).marker('slow'),
        () => t.wait(1).marker('quick'),
      )
      .marker('after'),
  );
  expect(duration(drawing)).toBe(4);
  expect(drawing.markers).toEqual([
    { name: 'quick', time: 2 },
    { name: 'slow', time: 4 },
    { name: 'after', time: 4 },
  ]);
});

test('one key of one group cannot be animated twice at once', () => {
  const clash = (t, group) =>
    t.together(
      () => t.animate(group, { x: 1 }),
      () => t.animate(group, { x: 2 }),
    );
  expect(
    errorOf(() =>
      draw((t) =>
        clash(
          t,
          t.group(() => t.dot()),
        ),
      ),
    ).code,
  ).toBe('animations-overlap');
});

test('a traced drawing knows the line of each segment, and any other has none', () => {
  let line = 0;
  const program = (t) => {
    for (line = 1; line <= 3; line++) t.forward(20);
    t.dot(6);
  };
  const traced = record(program, {}, { locate: () => line, locateTimed: () => line });
  expect([10, 30, 50, 60].map((x) => [...hitsAt(traced, [x, 0])][0].line)).toEqual([1, 2, 3, 4]);
  expect(
    record(program, { speed: 6 }, { locate: () => line, locateTimed: () => line }).calls.map((call) => call.line),
  ).toEqual([1, 2, 3, 4]);
  expect(JSON.stringify(draw(program))).not.toContain('"line');
});
