import fc from 'fast-check';
import { TurtleboardError } from 'turtleboard';
import { expect, test } from 'vitest';
import { spellColor } from '../../src/drawing/color.ts';
import tk from '../fixtures/tk-colors.json';
import { errorOf } from '../programs.ts';

test('every name has the color that Tk 8.6 reports for it', () => {
  expect(Object.fromEntries(Object.keys(tk).map((name) => [name, spellColor(name)]))).toEqual(tk);
});

test.each([
  ['Navy Blue', '#000080'],
  ['RebeccaPurple', '#663399'],
  ['#F80', '#ff8800'],
  ['#ff000080', '#ff000080'],
  ['#ff0000ff', '#ff0000'],
  ['transparent', '#00000000'],
  ['rgba(255, 0, 0, 0.5)', '#ff000080'],
  ['rgb(100% 0% 0% / 50%)', '#ff000080'],
  ['HSL(120deg 100% 25%)', '#008000'],
  ['hwb(240 0% 0%)', '#0000ff'],
  ['oklch(62.8% 0.2577 29.23)', '#ff0000'],
  ['lab(100 0 0)', '#ffffff'],
  ['color(srgb 0 1 1)', '#00ffff'],
  [[255, 127.6, 0], '#ff8000'],
  ['Accent', 'accent'],
])('%j is %s', (color, paint) => expect(spellColor(color)).toBe(paint));

test.each(['', 'bad', 'ff8800', '#12', 'gold5', 'rgb(1, 2)', 'constructor', 'url(#a)', 'red"/>'])(
  '%j is no color',
  (color) => {
    expect(errorOf(() => spellColor(color)).code).toBe('bad-color');
  },
);

test('any text gives a plain color or our own error', () => {
  const piece = fc.constantFrom(
    'rgb(',
    'hsl(',
    'color(',
    'oklch(',
    'srgb',
    '#',
    '1',
    '-.5e99',
    '%',
    'deg',
    'none',
    ' ',
    ',',
    '/',
    ')',
    'f',
  );
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: piece })), (text) => {
      const error = errorOf(() => expect(spellColor(text)).toMatch(/^#[0-9a-f]{6}([0-9a-f]{2})?$|^ink$/));
      if (error) expect(error).toBeInstanceOf(TurtleboardError);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
