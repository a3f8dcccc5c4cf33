import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { colorResolver } from '../../src/drawing/palette.ts';
import * as library from '../../src/entries/index.ts';
import { seeded, wholeNumber } from '../../src/random.ts';
import { Painter } from '../../src/render/canvas/painter.ts';
import { checkForPage } from '../../src/run/answer/paint-cost.ts';
import { record } from '../../src/turtle/draw.ts';

const { draw, drawGame, drawSolution, frameAt, randomGame, TurtleboardError, toSVG } = library;
const copyOf = (value) => JSON.parse(JSON.stringify(value));
const dot = draw((t) => t.dot(4));

/** One of everything that a drawing can hold. */
const sampler = record(
  (t) => {
    t.fill(() => t.circle(9, 90).curveTo(0, 20, [5, 5]).curveTo(9, 9, [1, 2], [3, 4]));
    t.marker('half').write('i→').place(dot);
    const group = t.group(() => t.local({ clip: [9, 9] }, () => t.dot(5, 'accent')));
    t.animate(group, { x: 9, opacity: 0.5 })
      .remove(group)
      .place(
        draw((t) => t.dot(2).wait(1)),
        { play: true },
      );
    t.local({ cutout: (t) => t.circle(3) }, () => t.dot(9, { center: [0, 0], radius: 4, colors: ['red', 'ink'] }));
    t.clone()
      .penColor({ from: [0, 0], to: [1, 1], colors: ['red', '#010101'] })
      .forward(3);
  },
  { speed: 6, background: 'paper' },
  () => 7,
);

const codeOf = (value) => {
  try {
    checkForPage(value);
  } catch (error) {
    return error instanceof TurtleboardError ? error.code : error;
  }
};

test.each([
  ['one of everything', sampler],
  ['a frame of it', frameAt(sampler, 0.2)],
  ['nothing', draw(() => {})],
  ['a game', drawGame(randomGame(42))],
  ['a tree', drawSolution({ tiles: [25, 50, 75, 100, 3, 6], target: 952 })],
])('a true drawing passes unchanged: %s', (_, drawing) => {
  // The recount takes a fill apart from its outline, so it is tested by itself.
  const uncounted = (scene) => ({ ...scene, segments: 0, symbols: scene.symbols.map(uncounted) });
  expect(uncounted(checkForPage(copyOf(drawing)))).toEqual(uncounted(copyOf(drawing)));
});

test('fields that a drawing does not have are dropped', () => {
  expect(checkForPage({ ...dot, extra: 1, nodes: [{ ...dot.nodes[0], extra: 1 }] })).toEqual(dot);
});

test('segments are counted afresh, with each use of a symbol', () => {
  const tenfold = (symbol) => ({
    ...dot,
    symbols: [symbol],
    nodes: Array(10).fill({ kind: 'placed', at: 0, symbol: 0, matrix: [0.01, 0, 0, 0.01, 0, 0] }),
  });
  expect(checkForPage(tenfold(tenfold(dot))).segments).toBe(210);
  expect(codeOf(Array(12).fill().reduce(tenfold, dot))).toBe('too-many-segments');
});

test('what is circular, too deep or too slow to paint is refused', () => {
  const circular = { ...dot, symbols: [] };
  circular.symbols.push(circular, circular);
  const nest = (t, depth) => (depth ? t.group(() => nest(t, depth - 1)) : t.dot(1));
  const overpainted = draw((t) => Array.from({ length: 4000 }, () => t.dot(900)));
  expect([circular, draw((t) => nest(t, 51)), overpainted].map(codeOf)).toEqual(Array(3).fill('too-large'));
  expect(codeOf(draw((t) => nest(t, 50)))).toBeUndefined();
  expect(codeOf({ ...dot, nodes: Array(2 ** 32 - 1) })).toBe('too-many-segments');
});

test('a damaged drawing is refused, or else can be painted and written with no markup of its own', () => {
  const random = seeded('check-scene', 1);
  const pick = (list) => list[wholeNumber(random, 0, list.length - 1)];
  const numbers = [-1, 0, 0.5, 1, 2, 3, 4, 5, 1e-300, 1e12, -1e12, 1e300, NaN, Infinity];
  const others = [undefined, null, true, '', '1', '"><evil>', '#000000"><evil>', 'group', 'text', [], [0], {}];
  const pathsIn = (holder) =>
    Object.entries(holder).flatMap(([key, value]) =>
      [[], ...(Object(value) === value ? pathsIn(value) : [])].map((rest) => [key, ...rest]),
    );
  const json = JSON.stringify(sampler);
  const paths = pathsIn(JSON.parse(json));
  const context = createCanvas(20, 20).getContext('2d');
  const newContext = (width, height) => createCanvas(width, height).getContext('2d');
  const painter = new Painter(context, 20, 20, colorResolver(), { newContext, stamp() {}, familyFor: () => 'serif' });
  let passed = 0;
  for (let round = 0; round < 2000; round++) {
    const [damaged, path] = [JSON.parse(json), pick(paths)];
    const [holder, key] = [path.slice(0, -1).reduce((outer, key) => outer[key], damaged), path.at(-1)];
    holder[key] = pick(pick([numbers, others]));
    const code = codeOf(damaged);
    expect([undefined, 'not-a-drawing', key === 'format' ? 'newer-format' : 'too-large']).toContain(code);
    if (code) continue;
    passed++;
    const scene = checkForPage(damaged);
    const frame = frameAt(scene, random() * sampler.duration);
    for (const still of [scene, frame]) painter.scene(still);
    expect(toSVG(scene) + toSVG(frame) + toSVG(scene, { animated: true })).not.toMatch(/<evil|NaN|Infinity|undefined/);
  }
  expect(passed).toBeGreaterThan(200);
  expect(passed).toBeLessThan(1500);
});
