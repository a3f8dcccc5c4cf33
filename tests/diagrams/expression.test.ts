import fc from 'fast-check';
import {
  checkWorking,
  drawExpression,
  drawPicture,
  drawSolution,
  duration,
  frameAt,
  TurtleboardError,
  toSVG,
} from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { formatPart } from '../../src/numbers/arithmetic/part.ts';
import { readArithmetic } from '../../src/numbers/arithmetic/read.ts';
import { toNumber } from '../../src/numbers/fraction.ts';
import { arithmetic } from './arithmetic.ts';
import { textsOf } from './marks.ts';

const stepsIn = (text) => drawExpression(text, { layout: 'brackets' }).markers.map(({ name }) => name);

function refusal(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test.each([
  ['2 + 3 x 4', '3 × 4 = 12; 2 + 12 = 14'],
  ['10 – 4 − 3 =', '10 − 4 = 6; 6 − 3 = 3'],
  ['-2^2', '2^2 = 4; −(4) = −4'],
  ['(-2)²', '(−2)^2 = 4'],
  ['2**3**2', '3^2 = 9; 2^9 = 512'],
  ['2⁻² · 5^0', '2^−2 = 1/4; 5^0 = 1; 1/4 × 1 = 1/4'],
  ['(-1)^999999999999', '(−1)^999999999999 = −1'],
  ['2[3 + {4}]', '3 + 4 = 7; 2 × 7 = 14'],
  ['(+5) - -3', '5 − (−3) = 8'],
  ['0.1 + .2', '0.1 + 0.2 = 0.3'],
  ['1.50 - 2', '1.50 − 2 = −0.5'],
  ['1 : 8 + 0.5 : 3', '1 ÷ 8 = 0.125; 0.5 ÷ 3 = 1/6; 0.125 + 1/6 = 7/24'],
  ['0.5 + 1/4', '0.5 + 1/4 = 3/4'],
  ['1/2 + 1/3', '1/2 + 1/3 = 5/6'],
  ['2/4 ÷ 3/4', '2/4 ÷ (3/4) = 2/3'],
  ['3 / 4', '3 ÷ 4 = 3/4'],
  ['12/4', '12 ÷ 4 = 3'],
  ['8 ÷ -4/2', '8 ÷ (−4/2) = −4'],
  ['1/2/3', '1 ÷ 2 = 1/2; 1/2 ÷ 3 = 1/6'],
  ['3/4^2', '4^2 = 16; 3 ÷ 16 = 3/16'],
  ['2^3/5', '2^3 = 8; 8 ÷ 5 = 8/5'],
  ['-1 1/2 + 2¾', '−1 1/2 + 2 3/4 = 5/4'],
  ['½(1,000 ＋ ２)', '1000 + 2 = 1002; 1/2 × 1002 = 501'],
  ['9007199254740993 * 3', '9007199254740993 × 3 = 27021597764222979'],
  ['-0.5', ''],
])('%s is worked out as %s', (text, steps) => expect(stepsIn(text).join('; ')).toBe(steps));

test.each([
  [12, '+', '＋', '➕', 'plus', 'add'],
  [4, '-', '−', '–', 'minus', 'take away', 'subtract', 'less'],
  [32, '×', 'x', 'X', 'х', '*', '∗', '·', '⋅', '•', 'times', 'times by', 'multiplied by', '\\times', '\\cdot'],
  [2, '÷', '/', '⁄', ':', '➗', 'over', 'divide by', 'divided by', '\\div'],
])('a working and an expression know the same signs that make %i of 8 and 4', (value, ...signs) => {
  for (const text of signs.flatMap((sign) => [`8 ${sign} 4`, `８${sign}٤`])) {
    expect(checkWorking({ tiles: [8, 4], target: value }, text).exact, text).toBe(true);
    expect(toNumber(readArithmetic(text).value), text).toBe(value);
  }
});

test('values agree with floating point, and a title reads back as the same expression', () => {
  const agrees = fc.property(arithmetic, ({ text, value }) => {
    const root = readArithmetic(text);
    expect(Math.abs(toNumber(root.value) - value)).toBeLessThan(1e-6 * (1 + Math.abs(value)));
    expect(readArithmetic(formatPart(root)).value).toEqual(root.value);
  });
  fc.assert(agrees, { numRuns: 300, seed: 1 });
});

test.each([
  ['', 'The expression is empty'],
  ['1 + 2/(3 - 3)', '"2/(3 - 3)", at character 5: This divides by 0'],
  ['1 + 1/0', '"1/0", at character 5: This divides by 0'],
  ['0^-1', 'divides by 0'],
  ['1 + 0^0', '"0^0", at character 5: 0 to the power 0'],
  ['4^0.5', '"4^0.5", at character 1: A power must be a whole number'],
  ['2 + 3!', '"!", at character 6: This is not a number'],
  ['2 and 3', '"and", at character 3: This is not a number'],
  ['2··3', 'A number is missing before'],
  ['sqrt(4)', '"sqrt", at character 1'],
  ['1,5 + 2', '",5", at character 2: A comma'],
  ['1 3/2', '"1 3/2", at character 1: There is no sign'],
  ['1 + 2\n(3)', 'There is no sign'],
  ['8 ÷ 2(2 + 2)', 'Put in a × sign, or more brackets'],
  ['2 + 2 = 5', '"= 5", at character 7'],
  ['2 + × 3', '"×", at character 5: A number is missing before'],
  ['2 +', '"+", at character 3: A number is missing after'],
  ['2(3', '"(", at character 2: This bracket is never closed'],
  ['1) 2 + 3', '")", at character 2: This bracket was never opened'],
  ['(2]', '"]", at character 3: A ( is closed by a )'],
  ['2²^3', '"^", at character 3: This is a power of a power'],
])('%j is refused at its place', (text, message) => {
  expect(refusal(() => drawExpression(text))).toMatchObject({
    code: 'bad-expression',
    message: expect.stringContaining(message),
  });
});

test.each([
  ['1 + 9^9^9', '"9^9^9", at character 5: This has more than 30 digits'],
  ['10^30', '30 digits'],
  ['0.1^30', '30 digits'],
  ['1'.repeat(31), '30 digits'],
  [Array(41).fill(1).join('+'), 'at character 81: An expression can have at most 40 numbers'],
  [Array(40).fill('---1').join('+'), '100 steps'],
  ['('.repeat(1999), '100 deep'],
  [' '.repeat(2001), '2,000 characters'],
])('is past a limit %#', (text, message) => {
  expect(refusal(() => drawExpression(text))).toMatchObject({
    code: 'too-large',
    message: expect.stringContaining(message),
  });
});

test('any run of signs gives a drawing or a TurtleboardError', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0129 /^-+x.,()½²⁻='), maxLength: 9 });
  const isAnswered = fc.property(text, (typed) => {
    const error = refusal(() => drawExpression(typed, { layout: 'lines' }));
    expect(error === undefined || error instanceof TurtleboardError, String(error)).toBe(true);
  });
  fc.assert(isAnswered, { numRuns: 2000, seed: 1 });
});

describe.each(['tree', 'lines', 'brackets'])('%s', (layout) => {
  const drawing = drawExpression('2+3*4', { layout });
  const shown = (time) => textsOf(drawing, time).map(({ text }) => text);

  test('starts with the question, and shows and tells only the steps so far', () => {
    const [first, last] = drawing.markers.map(({ time }) => time);
    expect(
      shown(0)
        .filter((text) => !'()'.includes(text))
        .sort(),
    ).toEqual(['+', '2', '3', '4', '×']);
    expect([shown(first).includes('12'), shown(first).includes('14'), last]).toEqual([true, false, duration(drawing)]);
    expect(frameAt(drawing, first)).toMatchObject({
      title: 'Working out 2 + 3 × 4',
      description: 'The expression is 2 + 3 × 4. So far: 3 × 4 = 12.',
    });
    expect(drawing.title).toBe('2 + 3 × 4 = 14');
  });

  test.each([
    (options) => drawExpression('2 + 3 × 4', options),
    (options) => drawSolution({ tiles: [2, 3, 4], target: 14 }, { ...options, working: '2 + 3 × 4' }),
  ])('a highlight moves the accent to its step %#', (picture) => {
    const lit = (highlight) =>
      textsOf(picture({ layout, highlight })).flatMap(({ text, paint }) =>
        paint.role === 'accent' && '+×'.includes(text) ? text : [],
      );
    expect([lit(1), lit(2), lit(undefined)]).toEqual([['×'], ['+'], ['+']]);
    const marked = picture({ layout, highlight: 1 });
    expect(marked.description).toContain('Step 1 is marked: 3 × 4 = 12.');
    expect(marked.markers.at(-1).time).toBe(duration(marked));
    for (const highlight of [0, 3, 1.5, '1']) expect(() => picture({ highlight })).toThrow('from 1 to 2');
  });
});

test('a spec names an expression and a highlight', () => {
  const drawn = (options) => toSVG(drawExpression('2 + 3 × 4', options));
  expect(toSVG(drawPicture({ expression: '2 + 3 × 4' }))).toBe(drawn({ layout: 'tree' }));
  expect(toSVG(drawPicture({ show: 'lines', expression: '2+3*4', highlight: '1' }))).toBe(
    drawn({ layout: 'lines', highlight: 1 }),
  );
});

test.each([
  [{ expression: '1 ÷ 0' }, 'expression', 'divides by 0'],
  [{ expression: '1 + 2', highlight: 2 }, 'highlight', 'has 1 step'],
  [{ tiles: '3 4', target: 12, highlight: 'two' }, 'highlight', '"two"'],
  [{ expression: '1 + 2', target: 3 }, 'target', 'is for a puzzle'],
  [{ show: 'deal', seed: 1, highlight: 1 }, 'highlight', 'does not apply'],
  [{ working: '1 + 2' }, 'show', 'use "expression"'],
])('the spec %j is refused at its key', (spec, key, message) => {
  expect(refusal(() => drawPicture(spec))).toMatchObject({ key, message: expect.stringContaining(message) });
});
