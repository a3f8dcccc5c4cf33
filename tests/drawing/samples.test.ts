import { expect, test } from 'vitest';
import { markBounds } from '../../src/drawing/bounds.ts';
import { sceneOf } from '../../src/drawing/parse.ts';
import { flattenParts, partsOf } from '../../src/drawing/parts.ts';
import { sample } from '../../src/drawing/samples.ts';
import { draw } from '../../src/entries/index.ts';

const scene = sceneOf(
  draw((t) => {
    t.penUp().goto(1030, -495).dot(6, 'red');
    t.goto(-9000, 0).dot(6, 'blue');
  }),
  'test',
);
const marks = flattenParts(partsOf(scene.nodes, scene));

test.each([1, 2, 0.5])('any box is sampled row by row from its bottom left, at a fineness of %d', (fineness) => {
  const box = { left: 960, bottom: -500, right: 1040, top: -470 };
  const { columns, rows, cover, colors, topmost } = sample(marks, box, fineness);
  expect([columns, rows]).toEqual([80 * fineness, 30 * fineness]);
  const at = Math.floor(5 * fineness) * columns + 70 * fineness;
  expect([cover[at], topmost[at], ...colors.slice(3 * at, 3 * at + 3)]).toEqual([1, 1, 255, 0, 0]);
  const area = cover.reduce((sum, share) => sum + share) / fineness ** 2;
  expect(Math.abs(area - 9 * Math.PI)).toBeLessThan(5);
});

test('a mark is bounded by its ink', () => {
  expect(markBounds(marks[0])).toEqual({ left: 1027, bottom: -498, right: 1033, top: -492 });
});
