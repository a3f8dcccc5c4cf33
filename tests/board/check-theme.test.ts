import { checkTheme, draw, drawToken, reef } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import space from '../../examples/space.ts';
import { marksOf, SIDE, sampleSquare, TO_GRID } from '../../src/board/check/shapes.ts';
import { hitsAt } from '../../src/drawing/hit-test.ts';
import { apply, invert } from '../../src/drawing/matrix.ts';

const box = (t, x, y, width, height, color) =>
  t.local({ x, y }, () =>
    t
      .penUp()
      .fillColor(color)
      .fill(() => t.rectangle(width, height)),
  );
const sky = (t, color = 'sky blue') => box(t, 0, 0, 100, 100, color);
const eyes = (t, size = 8) => t.teleport(-14, 12).dot(size, 'black').teleport(14, 12).dot(size, 'black');
const head = (t, color = 'gold') => t.teleport(0, 0).dot(80, color);
const smile = (t, bend = -30) => t.penSize(3).teleport(-18, -12).curveTo(18, -12, [0, bend]);
const face = (t, color) => smile(eyes(head(t, color)));
const meadow = (t) => {
  sky(t);
  for (let x = -48; x < 50; x += 6) box(t, x, -42, 3, 16, 'green');
  for (let x = -40; x < 50; x += 16) t.teleport(x, 42).dot(12, 'white');
  t.teleport(0, 0);
};
const house = (t, color = 'tan') => {
  box(t, 0, -10, 36, 26, color);
  box(t, 0, -16, 8, 14, 'brown');
  t.teleport(-22, 3)
    .fillColor('red')
    .fill(() => t.goto(22, 3).goto(0, 22).goto(-22, 3));
};

const themeOf = (...draws) => ({ title: 'Test', tokens: draws.map((draw, i) => ({ name: 'ABCD'[i], draw })) });
const [fish, crab, octopus] = reef.tokens.map(({ draw }) => draw);
const problemsOf = (draw) => checkTheme(themeOf(draw, fish, crab, octopus)).problems;
const codesOf = (draw) => problemsOf(draw).map(({ code }) => code);
const on = (background, subject) => (t) => t.use(background).use(subject);

describe('a fair theme has no problem', () => {
  test.each(
    Object.entries({
      reef,
      space,
      recorded: { ...reef, tokens: reef.tokens.map((token) => ({ name: token.name, drawing: drawToken(token) })) },
      'four small subjects on one busy background': themeOf(
        on(meadow, house),
        on(meadow, (t) => t.use(box, 0, -15, 6, 24, 'brown').dot(26, 'green').teleport(4, 3).dot(6, 'red')),
        on(meadow, (t) => t.teleport(0, -14).dot(24, 'white').teleport(0, 4).dot(16, 'white').dot(3, 'orange')),
        on(meadow, (t) => t.use(box, 0, -8, 44, 12, 'red').teleport(-12, -16).dot(10).teleport(12, -16).dot(10)),
      ),
      'four faces on one head': themeOf(
        on(sky, face),
        on(sky, (t) => eyes(head(t), 16).teleport(0, -18).dot(22, 'maroon')),
        on(sky, (t) =>
          smile(eyes(head(t)), 4)
            .teleport(-16, 0)
            .dot(7, 'blue'),
        ),
        on(sky, (t) =>
          head(t).use(box, -14, 12, 22, 12, 'black').use(box, 14, 12, 22, 12, 'black').use(box, 0, -18, 24, 3, 'black'),
        ),
      ),
      'plain flags and dice': themeOf(
        (t) => ['red', 'white', 'blue', 'green'].map((color, i) => box(t, 0, 37.5 - 25 * i, 100, 25, color)),
        (t) => ['red', 'white', 'blue', 'green'].map((color, i) => box(t, 37.5 - 25 * i, 0, 25, 100, color)),
        on(sky, (t) => [-25, 0, 25].map((at) => t.teleport(at, at).dot(18))),
        on(sky, (t) => [-25, 25].map((x) => [-25, 0, 25].map((y) => t.teleport(x, y).dot(18)))),
      ),
    }),
  )('%s', (_, theme) => expect(checkTheme(theme)).toEqual({ ok: true, problems: [] }));
});

test('whatever is not a theme is a problem, and never a throw', () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const junk = { title: 'Junk', tokens: Array(4).fill({ name: 'A', drawing: { format: 1, nodes: [null] } }) };
  for (const value of [undefined, null, 7, [], {}, proxy, junk, { title: 'Holes', tokens: Array(4) }]) {
    expect(checkTheme(value).ok).toBe(false);
  }
  expect(checkTheme({ tokens: reef.tokens.slice(1) }).problems).toMatchObject([
    { token: null, code: 'incomplete', message: expect.stringContaining('no title') },
    { token: null, code: 'incomplete', message: expect.stringContaining('has 3') },
  ]);
});

test('each draw runs once, and one that throws does not hide the others', () => {
  let runs = 0;
  const { problems } = checkTheme(
    themeOf(
      (t) => t.penup(),
      (t) => sky(t, `rgb(0 0 ${++runs})`),
      fish,
      crab,
    ),
  );
  expect(runs).toBe(1);
  expect(problems).toMatchObject([
    { token: 'A', code: 'throws', severity: 'error', message: expect.stringContaining('penUp()') },
    { token: 'B', code: 'too-simple' },
  ]);
});

test.each([
  ['in all four corners', (t) => t.dot(130, 'teal')],
  ['at the top right corner', (t) => t.teleport(-4, -4).dot(144, 'teal')],
  ['along the left side', (t) => box(t, 1, 0, 100, 100, 'teal')],
  ['from top to bottom at x = 45', (t) => t.use(box, -5.5, 0, 100, 100, 'teal').use(box, 50.5, 0, 10, 100, 'red')],
  ['see-through', (t) => sky(t, '#00808080')],
  [
    'in a hole at (30, 35)',
    (t) =>
      t
        .penUp()
        .teleport(-60, -60)
        .fill(() => t.goto(60, -60).goto(60, 60).goto(-60, 60).goto(-60, -60).goto(30, 33).circle(2).goto(-60, -60)),
  ],
])('not-filled: %s', (where, background) => {
  expect(problemsOf(on(background, face))).toMatchObject([
    { code: 'not-filled', message: expect.stringContaining(where) },
  ]);
});

test('a hairline between two fills is not bare, wherever it lies', () => {
  for (let x = 0; x < 0.5; x += 0.1) {
    const halves = (t) => t.use(box, x - 30.15, 0, 60, 100, 'teal').use(box, x + 30.15, 0, 60, 100, 'red');
    expect(codesOf(on(halves, face))).toEqual([]);
  }
});

test('a spill is a warning that names the side, unless a clip hides it', () => {
  const ray = (t) => t.teleport(0, 0).goto(120, 0);
  expect(checkTheme(themeOf(on(on(sky, face), ray), fish, crab, octopus))).toMatchObject({
    ok: true,
    problems: [{ code: 'spills', severity: 'warning', message: expect.stringContaining('past the right side') }],
  });
  expect(codesOf(on(on(sky, face), (t) => t.local({ clip: [100, 100] }, ray)))).toEqual([]);
  expect([160, 162].map((size) => codesOf(on((t) => t.dot(size, 'teal'), face)))).toEqual([[], ['spills']]);
});

const times = (count, step) => (t) => Array.from({ length: count }, (_, i) => step(t, i));

test.each(
  Object.entries({
    'two outlined shapes': (t) =>
      t
        .fillColor('red')
        .fill(() => t.rectangle(60, 60))
        .fillColor('gold')
        .fill(() => t.star(5, 20)),
    'a circle of 360 steps': (t) => t.teleport(0, -40).fill(() => t.use(times(360, () => t.forward(0.7).left(1)))),
    'hidden shapes': (t) => t.use(face).dot(150, 'red').dot(30, 'blue'),
    'shapes in the color of the background': times(9, (t, i) => t.teleport(10 * i - 40, 0).dot(8, 'sky blue')),
    'a steep gradient': (t) => t.dot(150, { from: [-9, 0], to: [9, 0], colors: ['black', 'white', 'red', 'blue'] }),
    'shapes that were cleared': (t) => t.use(face).clear().use(sky),
    'one dot many times': times(200, (t) => t.dot(40, '#ff000040')),
    'one square many times': times(200, (t) => t.forward(30).left(90)),
  }),
)('too-simple: %s', (_, subject) => expect(codesOf(on(sky, subject))).toContain('too-simple'));

test.each(
  Object.entries({
    rosette: (t) => t.teleport(-40, 0).use(times(36, (t) => t.forward(80).left(170))),
    spiral: times(40, (t, i) => t.forward(2 * i).left(91)),
    '100,000 segments': times(100_000, (t, i) => t.goto(45 * Math.sin(i / 700), 45 * Math.sin(i / 1100))),
  }),
)('one rich line is not too simple: %s', (_, subject) => expect(codesOf(on(sky, subject))).toEqual([]));

const shifted = (subject) => (t) => t.local({ x: 3.3, y: -2 }, subject);

test.each(
  Object.entries({
    recolored: [on(sky, face), (t) => face(t.use(sky, 'pink'), 'green')],
    shifted: [on(sky, face), on(sky, shifted(face))],
    'shifted on a busy background': [
      on(meadow, house),
      on(
        meadow,
        shifted((t) => house(t, 'white')),
      ),
    ],
    'a rich token shifted': [fish, on(sky, shifted(fish))],
    'with a dot': [on(sky, face), on(on(sky, face), (t) => t.dot(14, 'red'))],
    'a rich token with a dot': [fish, on(fish, (t) => t.dot(20, 'red'))],
  }),
)('too-alike: %s', (_, pair) => {
  expect(checkTheme(themeOf(...pair, crab, octopus)).problems).toMatchObject([
    { token: 'B', code: 'too-alike', message: expect.stringContaining('"B" is "A"') },
  ]);
});

test('a gradient that fades out leaves its square see-through', () => {
  const fading = (t) => t.dot(150, { from: [0, -20], to: [0, 50], colors: ['teal', 'transparent'] });
  expect(codesOf(on(fading, face))).toEqual(['not-filled']);
});

test('the samples agree with the hit test', () => {
  const scene = draw(
    (t) => {
      t.local({ x: -20, heading: 30, mirror: true, clip: [40, 50] }, () => t.fill(() => t.circle(30, 720, 5)).dot(22));
      t.animate(
        t.group(() => t.penSize(7).left(40).forward(60).left(100).forward(20).dot(18)),
        { scaleX: 0.6, heading: 20 },
      );
      const lens = (t) => t.dot(20).teleport(8, 0).dot(20);
      t.local({ x: 30, y: 30, clip: lens, cutout: (t) => t.star(5, 8) }, () => t.dot(60));
      t.remove(t.group(() => t.dot(90)))
        .penSize(3)
        .penDash(4, 6)
        .goto(-40, -40);
      t.local({ x: 25, y: -25, scale: 0.3, heading: 10 }, () => t.place(drawToken(reef.tokens[0])));
    },
    { width: 100, height: 100 },
  );
  const { topmost } = sampleSquare(marksOf(scene));
  const isHit = (at) => !hitsAt(scene, apply(invert(TO_GRID), at % SIDE, Math.floor(at / SIDE))).next().done;
  expect(topmost.filter(Boolean).length).toBeGreaterThan(5000);
  expect([...topmost.keys()].filter((at) => topmost[at] > 0 !== isHit(at))).toEqual([]);
});
