import fc from 'fast-check';
import { compareDrawings, draw, parseDrawing, toSVG } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { sceneOf } from '../../src/drawing/parse.ts';
import { toPNG } from '../../src/entries/node.ts';
import { drawPython } from '../../src/entries/python.ts';
import fixed from '../fixtures/compare-pairs.json' with { type: 'json' };
import { errorOf, perform, programs } from '../programs.ts';
import { PAIRS } from './pairs.ts';

function compare(name) {
  const { drawing, model, ignore, sheets = [] } = PAIRS[name];
  return compareDrawings(draw(drawing, sheets[1]), draw(model, sheets[0]), { ignore });
}

test.each(fixed)('$name', ({ drawing, model, ignore, same }) => {
  const [one, other] = [drawing, model].map((code) => draw(new Function('t', code) as never));
  expect(compareDrawings(one, other, { ignore } as never).same).toBe(same);
  expect(compareDrawings(other, one, { ignore } as never).same).toBe(same);
});

test.each(Object.keys(PAIRS))('%s', (name) => {
  const { says } = PAIRS[name];
  expect(compare(name)).toMatchObject({ same: !says, message: expect.stringMatching(says ?? /matches the model/) });
});

test("Python's lines, circles, fills and dots pass for JavaScript's", { tags: ['slow'] }, async () => {
  const python = await drawPython(`from turtle import *
hideturtle()
color('navy', 'gold')
begin_fill()
for _ in range(5): forward(143.4); right(144)
end_fill()
for radius in (7, 25, 60.5, 130, 300): circle(radius); left(33)
for i in range(60): forward(3 + 1.7 * i); left(90)
dot(21, 'red')`);
  const model = (radii) =>
    draw((t) => {
      t.color('navy', 'gold').beginFill();
      for (let i = 0; i < 5; i++) t.forward(143.4).right(144);
      t.endFill();
      for (const radius of radii) t.circle(radius).left(33);
      for (let i = 0; i < 60; i++) t.forward(3 + 1.7 * i).left(90);
      t.dot(21, 'red');
    });
  expect(compareDrawings(python, model([7, 25, 60.5, 130, 300])).message).toMatch(/matches/);
  expect(compareDrawings(python, model([7, 25, 64, 130, 300])).same).toBe(false);
});

describe('any drawing', () => {
  const RUNS = { seed: 25, numRuns: 60 };
  const coordinate = fc.integer({ min: -1200, max: 1200 }).map((tenths) => tenths / 10);
  const point = fc.tuple(coordinate, coordinate);
  const strokes = fc.array(
    fc.record({ from: point, to: point, size: fc.constantFrom(1, 1, 2, 5), cuts: fc.integer({ min: 1, max: 7 }) }),
    { minLength: 1, maxLength: 12 },
  );
  const drawn = (list) =>
    draw((t) => {
      for (const { from, to, size } of list) t.penSize(size).teleport(from).goto(to);
    });
  const along = ({ from, to }, share) => from.map((start, i) => start + (to[i] - start) * share);

  /** Worked out from the strokes themselves: some point of this one is 4 pixels clear of all the others. */
  function isVisible(stroke, others) {
    const pointsOf = (each) => Array.from({ length: 401 }, (_, i) => along(each, i / 400));
    const ink = others.flatMap((other) => pointsOf(other).map(([x, y]) => [x, y, other.size / 2 + 4]));
    const isLong = Math.hypot(stroke.from[0] - stroke.to[0], stroke.from[1] - stroke.to[1]) > 2;
    return isLong && pointsOf(stroke).some(([x, y]) => ink.every(([u, v, clear]) => Math.hypot(x - u, y - v) > clear));
  }

  test('equals itself reversed and cut in pieces', () => {
    const property = fc.property(strokes, (list) => {
      const pieces = list.flatMap((stroke) =>
        Array.from({ length: stroke.cuts }, (_, i) => ({
          from: along(stroke, (i + 1) / stroke.cuts),
          to: along(stroke, i / stroke.cuts),
          size: stroke.size,
        })),
      );
      expect(compareDrawings(drawn(pieces.reverse()), drawn(list)).message).toMatch(/matches/);
    });
    fc.assert(property, RUNS);
  });

  test('lacks something with any visible stroke taken out', () => {
    const property = fc.property(strokes, fc.nat(), (list, pick) => {
      const rest = list.toSpliced(pick % list.length, 1);
      fc.pre(isVisible(list[pick % list.length], rest));
      expect(compareDrawings(drawn(rest), drawn(list)).message).toMatch(
        /^Something is missing near \([^)]*\)\.$|^Nothing/,
      );
    });
    fc.assert(property, RUNS);
  });

  test('equals itself a pixel away, and anywhere if position is ignored', () => {
    const property = fc.property(programs, fc.integer({ min: 0, max: 359 }), point, (calls, heading, [x, y]) => {
      const at = (x, y) => draw((t) => t.local({ x, y }, () => perform(t, calls)));
      fc.pre(!errorOf(() => at(0, 0)));
      expect(compareDrawings(at(Math.cos(heading), Math.sin(heading)), at(0, 0)).message).toMatch(/matches/);
      expect(compareDrawings(at(x, y), at(0, 0), { ignore: ['position'] }).message).toMatch(/matches/);
    });
    fc.assert(property, RUNS);
  });
});

describe('the difference', () => {
  const nodesOf = (name) => sceneOf(compare(name).difference, 'test').nodes;
  const keyOf = (name) => nodesOf(name).flatMap((node) => (node.kind === 'text' ? node.text : []));

  test.each([
    ['a star from its other end', []],
    ['a star with a side missing', ['missing']],
    ['a third eye', ['extra']],
    ['a house, slid', ['missing', 'extra']],
    ['yellow for gold', ['another color']],
  ])('of %s has the key %j', (name, key) => expect(keyOf(name)).toEqual(key));

  test('has dots along what is missing, and nowhere else', () => {
    const corner = (t) => t.forward(300).left(90);
    const { difference } = compareDrawings(
      draw(corner),
      draw((t) => corner(t).forward(300)),
    );
    const dots = sceneOf(difference, 'test')
      .nodes.filter((node) => node.kind === 'dot')
      .slice(0, -1);
    expect(dots.length).toBeGreaterThan(25);
    expect(dots.filter(({ x }) => Math.abs(x - 150) > 1.5)).toEqual([]);
  });

  test.each([
    'a spiral that does not twist',
    'a line that runs away',
    'nothing for nothing',
    'a side missing, on a gradient',
  ])('of %s is a light drawing of a usual size', async (name) => {
    const { difference, message } = compare(name);
    const drawing = parseDrawing(JSON.stringify(difference));
    expect(drawing.description).toBe(message);
    expect(Math.max(drawing.width, drawing.height)).toBeLessThan(750);
    expect(toSVG(drawing).length).toBeLessThan(80_000);
    expect((await toPNG(drawing)).length).toBeGreaterThan(100);
  });
});

test('a drawing of 200,000 segments is compared, and one of more is refused', () => {
  const steps = (count) =>
    draw((t) => {
      for (let i = 0; i < count; i++) t.forward(0.001);
    });
  const line = draw((t) => t.forward(200));
  expect(compareDrawings(steps(200_000), line).same).toBe(true);
  expect(errorOf(() => compareDrawings(line, steps(200_001)))).toMatchObject({
    code: 'too-many-segments',
    message: expect.stringMatching(/The model has 200,001 segments.*at most 200,000/),
  });
});

test('drawings with too much ink are refused', { tags: ['slow'] }, () => {
  const lines = draw((t) => {
    for (let at = 0; at < 50_000; at += 100) t.teleport(0, at).goto(50_000, at).teleport(at, 0).goto(at, 50_000);
  });
  expect(errorOf(() => compareDrawings(lines, lines))).toMatchObject({
    code: 'too-large',
    message: expect.stringContaining('too much ink'),
  });
});

const dot = draw((t) => t.dot());

test.each([
  [[(t) => t.dot(), dot], 'Record it first'],
  [[dot], 'needs a drawing, but got nothing'],
  [[dot, dot, { ignores: [] }], 'Did you mean "ignore"?'],
  [[dot, dot, { ignore: 'color' }], 'needs a list for ignore'],
  [[dot, dot, { ignore: ['colour'] }], 'Did you mean "color"?'],
])('bad input is refused: %#', (args, cause) =>
  expect(() => compareDrawings(...(args as [never, never]))).toThrow(cause),
);
