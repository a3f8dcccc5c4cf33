import { draw, measureText, toSVG } from 'turtleboard';
import { expect, test } from 'vitest';
import { boundsOf } from '../../src/drawing/bounds.ts';
import { colorAt, render } from '../pixels.ts';

const sheet = { width: 200, height: 200, background: 'white' };
const [WHITE, BLACK, RED] = ['#ffffffff', '#000000ff', '#ff0000ff'];
const same = (a, b) => expect(toSVG(draw(a, sheet))).toBe(toSVG(draw(b, sheet)));

function extent(program) {
  const drawing = draw((t) => program(t.penSize(1e-6)));
  const { left, bottom, right, top } = boundsOf(drawing.nodes, drawing);
  return [left, bottom, right, top].map((edge) => Math.round(edge * 10) / 10 + 0);
}

test("a shape's origin and east are where the turtle stands and faces", () => {
  same(
    (t) =>
      t
        .teleport(10, 20)
        .left(90)
        .use((t, far) => t.goto(far, 5), 30),
    (t) => t.teleport(10, 20).goto(5, 50),
  );
});

test.each(['use', 'local'])('everything comes back after %s, even after a throw', (call) => {
  const wild = (t) => {
    expect([t.position(), t.heading()]).toEqual([[0, 0], 0]);
    t.penUp().color('red').penSize(9).forward(30).left(10).beginFill();
    throw new Error('oops');
  };
  same(
    (t) => {
      t.forward(5).left(90);
      expect(() => (call === 'use' ? t.use(wild) : t.local({ x: 3 }, wild))).toThrow('oops');
      t.teleport(t.position()).forward(20);
    },
    (t) => t.forward(5).left(90).teleport(5, 0).forward(20),
  );
});

test('a local frame ignores where the turtle is, and scales the pen and mirrors arcs', () => {
  same(
    (t) =>
      t
        .teleport(70, 70)
        .left(33)
        .local({ x: 10, scale: 2, mirror: true }, () => t.circle(10, 90)),
    (t) => t.teleport(10, 0).penSize(2).left(180).circle(-20, 90),
  );
});

test('a clip hides what is outside it, and keeps it', async () => {
  const drawing = draw((t) => t.local({ x: 20, clip: [40, 20] }, () => t.dot(100, 'red')), sheet);
  const image = await render(drawing);
  expect([colorAt(image, 38, 8), colorAt(image, 42, 0), colorAt(image, 20, 12)]).toEqual([RED, WHITE, WHITE]);
  expect(drawing.nodes[0].children[0].radius).toBe(50);
});

test.each([
  [(t) => t.rectangle(80, 40), [-40, -20, 40, 20]],
  [(t) => t.left(90).rectangle(80, 40, 99), [-20, -40, 20, 40]],
  [(t) => t.teleport(5, 5).ellipse(60, 20), [-25, -5, 35, 15]],
  [(t) => t.polygon(4, 10 * Math.SQRT2), [-10, -10, 10, 10]],
  [(t) => t.polygon(3, 20), [-17.3, -10, 17.3, 20]],
  [(t) => t.star(5, 20), [-19, -16.2, 19, 20]],
])('%s is centered and upright', (program, box) => expect(extent(program)).toEqual(box));

test('shapes fill inside fill(), with no hole where they overlap and nothing between them', async () => {
  const image = await render(
    draw((t) => {
      t.penUp().rectangle(190, 190).fillColor('red');
      t.fill(() => t.rectangle(40, 40).teleport(20, 0).ellipse(40, 40).teleport(-60, 60).star(5, 20));
    }, sheet),
  );
  expect(
    [
      [10, 0],
      [35, 0],
      [-60, 60],
      [-30, 30],
      [80, 80],
    ].map((at) => colorAt(image, ...at)),
  ).toEqual([RED, RED, RED, WHITE, WHITE]);
});

test('a fill made of several shapes lies under all of their lines', async () => {
  const image = await render(
    draw(
      (t) =>
        t
          .penSize(4)
          .fillColor('red')
          .fill(() => t.rectangle(20, 20).rectangle(80, 80)),
      sheet,
    ),
  );
  expect(colorAt(image, 10, 0)).toBe(BLACK);
});

test('a placed drawing is stored once, and centered on the turtle', async () => {
  const spot = draw((t) => t.teleport(500, 500).dot(20, 'red'));
  const drawing = draw((t) => t.teleport(-50, 0).place(spot).teleport(50, 0).place(spot), sheet);
  const image = await render(drawing);
  expect([-50, 0, 50].map((x) => colorAt(image, x, 0))).toEqual([RED, WHITE, RED]);
  expect(toSVG(drawing).match(/<circle/g)).toHaveLength(1);
  expect(JSON.stringify(drawing).match(/"dot"/g)).toHaveLength(1);
});

test('text stands on the turtle, ignores its heading, and is as wide as measured', () => {
  const { width, height } = measureText('Hog', { size: 50 });
  for (const [share, align] of ['left', 'center', 'right'].entries()) {
    const [left, bottom, right, top] = extent((t) => t.left(70).write('Hog', { size: 50, align }));
    expect(left + (share * width) / 2).toBeGreaterThan(0);
    expect(left + (share * width) / 2).toBeLessThan(6);
    expect(right - left).toBeGreaterThan(width - 10);
    expect(bottom).toBeGreaterThan(0);
    expect(top).toBeLessThan(height);
  }
});

test('a letter that the font lacks is one em wide, and an accent is part of its letter', () => {
  expect(measureText('日本👍🏽', { size: 20 })).toEqual({ width: 60, height: 24 });
  expect(measureText('e\u0301')).toEqual(measureText('é'));
  expect(measureText('100\n1', { size: 10 })).toEqual({ width: 18, height: 24 });
});

test('random is the same in every drawing, and whole between whole numbers', () => {
  const rolls = () => {
    const rolled = [];
    draw((t) => rolled.push(...Array.from({ length: 60 }, () => t.random(1, 3)), t.random(0, 0.5)));
    return rolled;
  };
  expect(rolls()).toEqual(rolls());
  expect(new Set(rolls().slice(0, 60))).toEqual(new Set([1, 2, 3]));
  expect(rolls().slice(0, 8).concat(rolls()[60])).toMatchInlineSnapshot(`
    [
      2,
      1,
      3,
      3,
      1,
      1,
      2,
      1,
      0.11181194566407221,
    ]
  `);
});

test('asking', () => {
  draw((t) => {
    t.goto(3, 4).penUp();
    expect([t.distance(0, 0), t.towards([3, 0]), t.towards(4, 5), t.isDown()]).toEqual([5, 270, 45, false]);
  });
});
