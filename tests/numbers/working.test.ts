import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exactValue, formatExpression, leavesOf, SIGNS, stepsOf } from '../../src/numbers/expression.ts';
import { calculate, fraction, isWhole, toNumber } from '../../src/numbers/fraction.ts';
import { checkWorking } from '../../src/numbers/working/check-working.ts';
import fixtures from '../fixtures/workings.json';

const countdown = { tiles: [75, 9, 3, 3, 4, 50], target: 706 };
const make24 = (...tiles) => ({ tiles, target: 24, rules: 'make24' });

function expectLegal(puzzle, text, value) {
  const verdict = checkWorking(puzzle, text);
  expect(verdict, text).toEqual({ valid: true, value, exact: value === puzzle.target, expression: expect.anything() });
  const leaves = leavesOf(verdict.expression);
  expect(leaves.map(({ index }) => puzzle.tiles[index])).toEqual(leaves.map(({ tile }) => tile));
  expect(new Set(leaves.map(({ index }) => index)).size).toBe(leaves.length);
  expect(toNumber(exactValue(verdict.expression))).toBe(value);
  return verdict;
}

test.each(fixtures)('$rules: $form', ({ tiles, target, rules, working, value, reason }) => {
  if (reason) expect(checkWorking({ tiles, target, rules }, working)).toMatchObject({ valid: false, reason });
  else expectLegal({ tiles, target, rules }, working, value);
});

describe('forms', () => {
  test.each([
    '（７５＋３）×９＋４＝７０６',
    '75 plus 3 makes 78, then times 9 is 702 and add 4',
    '75 + 3 → 78 multiplied by 9 -> 702 + 4 => 706',
    '1. 75 + 3 = 78\r\n2. 78 x 9 = 702\r\n3. 702 + 4 = 706\r\n',
    '1) 75 + 3\n2) 78 x 9\n3) 702 + 4',
    '(1) 75 + 3 = 78\n(2) x 9 = 702\n(3) + 4',
    'a) 75 + 3 = 78\nb) 78 x 9 + 4',
    'Step 1: 75 + 3 = 78\nStep 2: 78 x 9 + 4 = 706\nAnswer: 706',
    '- 75 + 3 = 78\n- 78 x 9 = 702\n- 702 + 4',
    '• 75 + 3 = 78\n• 78 • 9 + 4',
    '(75 + 3) x 9 + 4\n= 78 x 9 + 4\n= 706',
    '(75 +\n3) x 9 +\n4 =',
    '78 = 75 + 3; 706 = 4 + 9 x 78',
    '75+3=78,78x9=702,702+4=706',
    '75+3=78.78x9=702.702+4',
    '4 + (75 + 3 = 78 x 9)',
    '(75 + 3)9 + 4',
  ])('%j', (text) => expectLegal(countdown, text, 706));

  test.each([
    [[3, 3, 8, 8], '8 / 3 = 8/3, 3 - 8/3 = 1/3, 8 ÷ 1/3 = 24'],
    [[1, 5, 5, 5], '1 / 5 = 0.2, 5 - 0.2 = 4.8, 5 x 4.8'],
    [[1, 5, 2, 8], '1 - 5 = -4\n2 - 8 = -6\n-4 x -6 = 24'],
    [[4, 7, 1, 1], '7 - 1 = 6\nx 4 = 24 x 1'],
    [[1, 11, 12, 13], 'qx(king-J)xA'],
  ])('Make 24 with %j: %j', (tiles, text) => expectLegal(make24(...tiles), text, 24));

  test('a number is a result where it can be, and a tile where it must be', () => {
    const written = (text, value) => formatExpression(expectLegal(countdown, text, value).expression);
    expect(written('3 x 3 = 9, 75 + 9', 84)).toBe('75 + 3 × 3');
    expect(written('3 x 3 = 9, 9 x 75 + 3', 678)).toBe('9 × 75 + 3');
  });
});

describe('faults', () => {
  test.each([
    ['«75 / 50» x 4', 'fraction', '75 ÷ 50 is not a whole number, and every step must be one.'],
    ['75 + «(3 - 3)»', 'not-positive', '3 − 3 is 0, and every step must stay above 0.'],
    ['1. 75 + 3 = 78\r\n2. 78 + «３１»', 'not-a-tile', '31 is not one of the tiles, and no earlier step makes it.'],
    ['75 x «33»', 'not-a-tile', 'Tiles cannot be joined'],
    ['75 x 9 + (4 x «9» + 3)', 'tile-reused', 'there is only one 9, and it is already used.'],
    ['75 + 3 = 78, 78 + «78»', 'tile-reused', '78 was made with the 75'],
    ['75 + 3 = «79»', 'wrong-result', '75 + 3 is 78, not 79.'],
    ['75 + 3 = 78\nx 9 = «700»', 'wrong-result', '78 x 9 is 702, not 700.'],
    ['«700» = 75 x 9', 'wrong-result', '75 x 9 is 675, not 700.'],
    ['75 + 3 = «79 x 9»', 'wrong-result', 'neither equals that nor starts with it'],
    ['«75 / 3(9 - 4)»', 'syntax', 'reads two ways'],
    ['«75/3(9 - 4)»', 'syntax', 'reads two ways'],
    ['75 x 9«,»4', 'syntax', 'could be part of a number or end a step'],
    ['«(»(75 + 3) x 9', 'syntax', 'never closed'],
    ['75 + 3«)» x 9', 'syntax', 'never opened'],
    ['(75 + 3«]»', 'syntax', 'is closed by a )'],
    ['75 «+»', 'syntax', 'A number is missing after "+".'],
    ['«75 9»', 'syntax', 'no sign between 75 and 9'],
    ['9«²»', 'syntax', 'Powers'],
    ['«-4» + 75', 'syntax', 'A minus sign needs a number before it.'],
    ['75 + «🐢»', 'syntax', '"🐢" is not a number or a sign.'],
    ['75 + «K»', 'syntax', '"K" is not a number or a sign.'],
  ])('%j', (marked, reason, words) => {
    const [from, to] = [marked.indexOf('«'), marked.indexOf('»') - 1];
    const message = expect.stringContaining(words);
    expect(checkWorking(countdown, marked.replace(/[«»]/g, ''))).toEqual({ valid: false, reason, message, from, to });
  });

  test('tiles left over are named', () => {
    expect(checkWorking(make24(3, 4, 4, 6), '4 x 6').message).toBe(
      'Every tile must be used, but 3 and 4 are left over.',
    );
  });

  test('the limits, from both sides', () => {
    expectLegal(countdown, '75'.padEnd(2000), 75);
    expect(checkWorking(countdown, '75'.padEnd(2001))).toMatchObject({ reason: 'too-long', from: 2000, to: 2001 });
    const nested = (depth) => `${'('.repeat(depth)}75${')'.repeat(depth)}`;
    expectLegal(countdown, nested(50), 75);
    expect(checkWorking(countdown, nested(51))).toMatchObject({ reason: 'too-long', from: 50, to: 51 });
  });

  test('the longest workings in which every number has many readings', () => {
    const ones = { tiles: [1, 1, 1, 1, 1, 1, 1], target: 7 };
    expectLegal(ones, `${'1x1=1\n'.repeat(330)}1+1+1+1+1+1+1`, 7);
    expect(checkWorking(ones, `${'1+'.repeat(999)}1`)).toMatchObject({ reason: 'tile-reused', from: 14 });
  });

  test('a bad puzzle throws, and so does a working that is not text', () => {
    expect(() => checkWorking({ tiles: [], target: 1 }, '1')).toThrow('There are no tiles');
    expect(() => checkWorking(countdown, 75)).toThrow('needs the working as text');
  });
});

/** Joins tiles by the given picks, adding where the picked sign would break the rules. */
function legalExpression(tiles, picks, rules) {
  const parts = tiles.map((tile, index) => ({ expression: { tile, index }, value: fraction(tile) }));
  for (const [first, second, sign] of picks.slice(0, tiles.length - 1)) {
    const [left] = parts.splice(first % parts.length, 1);
    const [right] = parts.splice(second % parts.length, 1);
    const tried = calculate(left.value, sign, right.value);
    const op = tried && (rules === 'make24' || (isWhole(tried) && tried.numerator > 0n)) ? sign : '+';
    const expression = { op, left: left.expression, right: right.expression };
    parts.push({ expression, value: calculate(left.value, op, right.value) });
  }
  return parts[0].expression;
}

function runningTotal(expression) {
  if (!('op' in expression)) return String(expression.tile);
  const result = stepsOf(expression).at(-1).text.split(' = ')[1];
  return `${runningTotal(expression.left)} ${SIGNS[expression.op]} (${formatExpression(expression.right)}) = ${result}`;
}

describe.each([
  ['countdown', fc.array(fc.constantFrom(1, 2, 3, 4, 6, 25, 100, 1000), { minLength: 2, maxLength: 7 })],
  ['make24', fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 2, maxLength: 5 })],
])('properties under %s', (rules, anyTiles) => {
  test('a legal expression is accepted in each written form', () => {
    const pick = fc.tuple(fc.nat(6), fc.nat(6), fc.constantFrom('+', '-', '*', '/'));
    const property = fc.property(anyTiles, fc.array(pick, { minLength: 6, maxLength: 6 }), (tiles, picks) => {
      const expression = legalExpression(tiles, picks, rules);
      const steps = stepsOf(expression).map((step) => step.text);
      const forms = [
        formatExpression(expression),
        formatExpression(expression).replaceAll(' ', '').replaceAll('÷', '/').replaceAll('×', 'x'),
        steps.join('\n'),
        steps.join(', '),
        steps.map((step, i) => `${i + 1}. ${step}`).join('\r\n'),
        runningTotal(expression),
      ];
      for (const text of forms) expectLegal({ tiles, target: 24, rules }, text, toNumber(exactValue(expression)));
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  test('any string gets a verdict, with its place inside the text', () => {
    const piece = fc.constantFrom(...'1123480+-x//==(),.\n A', '1/3', '-1', ' = ', 'then', '1. ');
    const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, maxLength: 14 }));
    const property = fc.property(anyTiles, anyText, (tiles, text) => {
      const verdict = checkWorking({ tiles, target: 24, rules }, text);
      if (verdict.valid) expectLegal({ tiles, target: 24, rules }, text, verdict.value);
      else expect(verdict.from >= 0 && verdict.from <= verdict.to && verdict.to <= text.length).toBe(true);
    });
    fc.assert(property, { seed: 2, numRuns: 20_000 });
  });
});
