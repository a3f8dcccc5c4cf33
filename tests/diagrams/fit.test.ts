import fc from 'fast-check';
import { draw, drawExpression, drawSolution, stepsOf, toSVG } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { arithmetic } from './arithmetic.ts';
import { faultsOf, textsOf } from './marks.ts';

/** Every shape of tree with so many leaves, as nested pairs. */
function shapes(leaves) {
  if (leaves === 1) return [null];
  return Array.from({ length: leaves - 1 }, (_, i) => i + 1).flatMap((onLeft) =>
    shapes(onLeft).flatMap((left) => shapes(leaves - onLeft).map((right) => [left, right])),
  );
}
const shapesUpTo = (most) =>
  Array.from({ length: most }, (_, i) => shapes(i + 1).map((shape) => ({ shape, leaves: i + 1 }))).flat();

/** Fills a shape in. Where the rules forbid a step, it adds instead. */
function fill(shape, tiles, signs, rules) {
  let [index, step] = [0, 0];
  const build = (part) => {
    if (!part) return { tile: tiles[index], index: index++ };
    const [left, right] = part.map(build);
    const fork = { op: signs[step++ % signs.length], left, right };
    const isZero = 'op' in right ? stepsOf(right).at(-1).value.numerator === 0n : right.tile === 0;
    if (fork.op === '/' && isZero) return { ...fork, op: '+' };
    const { numerator, denominator } = stepsOf(fork).at(-1).value;
    return rules === 'make24' || (numerator > 0n && denominator === 1n) ? fork : { ...fork, op: '+' };
  };
  return build(shape);
}

const WIDE = [1000, 999, 998, 997, 991, 983, 977];

test('the judge sees text that overlaps, outgrows its box, is crossed out or is cut off', () => {
  const faults = (program) => faultsOf(draw(program, { width: 200, height: 200 }));
  expect(faults((t) => t.write('88').teleport(9, 3).write('7'))).toEqual(['7 overlaps 88']);
  expect(faults((t) => t.rectangle(30, 60).write('888'))).toEqual(['888 overlaps frame']);
  expect(faults((t) => t.write('88').teleport(-9, 9).forward(50))).toEqual(['line overlaps 88']);
  expect(faults((t) => t.teleport(95, 0).write('88'))).toEqual(['88 is cut off']);
  expect(shapesUpTo(7)).toHaveLength(1 + 1 + 2 + 5 + 14 + 42 + 132);
});

describe.each(['tree', 'lines', 'brackets'])('%s', (layout) => {
  function expectToFit(puzzle, working, everyStep = false) {
    const drawing = drawSolution(puzzle, { working, layout });
    const times = everyStep ? [0, ...drawing.markers.map(({ time }) => time)] : [Infinity];
    for (const time of times) expect(faultsOf(drawing, time), drawing.description).toEqual([]);
    const steps = stepsOf(working);
    expect(drawing.markers.map(({ name }) => name)).toEqual(steps.map(({ text }) => text));
    const written = textsOf(drawing).map(({ text }) => text.replace('−', ''));
    for (const { value } of steps) expect(written).toContain(String(value.numerator).replace('-', ''));
    if (layout === 'tree') expect(Buffer.byteLength(toSVG(drawing))).toBeLessThanOrEqual(25_000);
  }

  test('every shape of up to seven tiles fits, with the widest products', { tags: 'slow' }, () => {
    for (const { shape } of shapesUpTo(7)) expectToFit({ tiles: WIDE, target: 999_999 }, fill(shape, WIDE, '*'));
  });

  test('every shape of up to seven tiles fits, with the narrowest sums', { tags: 'slow' }, () => {
    const tiles = Array(7).fill(1);
    for (const { shape } of shapesUpTo(7)) expectToFit({ tiles, target: 7 }, fill(shape, tiles, '+'));
  });

  test('every shape of up to five cards fits, with wide and negative fractions', () => {
    for (const { shape, leaves } of shapesUpTo(5)) {
      const puzzle = { tiles: WIDE.slice(-leaves), target: 999_999, rules: 'make24' };
      for (const signs of ['/', '/-', '-/', '/-*']) expectToFit(puzzle, fill(shape, puzzle.tiles, signs, 'make24'));
    }
  });

  function expectArithmeticToFit(text, highlight?) {
    const drawing = drawExpression(text, { layout, highlight });
    const middle = drawing.markers[drawing.markers.length >> 1]?.time ?? 0;
    for (const time of [middle, Infinity]) expect(faultsOf(drawing, time), text).toEqual([]);
  }

  test('any arithmetic fits', () => {
    fc.assert(
      fc.property(arithmetic, ({ text }) => expectArithmeticToFit(text)),
      { numRuns: 60, seed: 1 },
    );
  });

  test.each([
    ['a run of 40 numbers', Array(20).fill('-1234567.891 × 1/7').join(' - ')],
    ['40 numbers in brackets', `${'(-3 - '.repeat(39)}2/3${')'.repeat(39)}`],
    ['a tower of 40', Array(40).fill(1).join('^')],
    ['wide values of narrow steps', '9^31 - 9^31 + 7^-35 × 7^35 + (-1)^(1/2 + 3/2)'],
    ['30 digits', `-${'9'.repeat(30)}/${'8'.repeat(30)} × 0 + 0.${'1'.repeat(29)}`],
  ])('%s fits', (_, text) => expectArithmeticToFit(text, 1));

  test.each([
    ['countdown', 7, 1],
    ['make24', 5, 0],
  ])('any %s working fits at every step', { tags: 'slow' }, (rules, most, lowest) => {
    const tile = fc.oneof(fc.integer({ min: lowest, max: 9 }), fc.integer({ min: lowest, max: 1000 }));
    const property = fc.property(
      fc.constantFrom(...shapesUpTo(most)),
      fc.array(tile, { minLength: most, maxLength: most }),
      fc.array(fc.constantFrom(...'+-*/'), { minLength: 6, maxLength: 6 }),
      fc.integer({ min: 1, max: 999_999 }),
      ({ shape, leaves }, dealt, signs, target) => {
        const tiles = rules === 'make24' ? dealt.slice(0, leaves) : dealt;
        expectToFit({ tiles, target, rules }, fill(shape, tiles, signs, rules), true);
      },
    );
    fc.assert(property, { numRuns: 100 });
  });
});
