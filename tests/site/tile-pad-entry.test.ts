import { describe, expect, test } from 'vitest';
import { startPlay, stepsTaken } from '../../src/numbers/play.ts';
import * as press from '../../src/site/puzzle/tile-pad-entry.ts';

const COUNTDOWN = { tiles: [1, 10, 100, 75, 3, 3], target: 999 };
const MAKE_24 = { tiles: [3, 3, 8, 8], target: 24, rules: 'make24' };

/** `<` is Backspace and `>` the right arrow. */
function typed(keys, equals = true, puzzle = COUNTDOWN) {
  let pad = { play: startPlay(puzzle), entry: {} };
  for (const key of keys) {
    if (/[\d.]/.test(key)) pad = press.pressDigit(pad, key, equals);
    else if (key === '=') pad = press.pressEquals(pad);
    else if (key === '(') pad = press.pressBracket(pad);
    else if (key === '<') pad = press.pressBackspace(pad);
    else if (key === '>') pad = press.pressArrow(pad, 1);
    else pad = press.pressSign(pad, key);
  }
  return { steps: stepsTaken(pad.play).map(({ text }) => text), fault: pad.entry.fault };
}

test.each([
  ['1+10=', ['1 + 10 = 11']],
  ['10+1=', ['10 + 1 = 11']],
  ['1+100=', ['1 + 100 = 101']],
  ['3*3=', ['3 × 3 = 9']],
  ['75+3', []],
  ['75+*3=', ['75 × 3 = 225']],
  ['75+3*10=', ['75 + 3 = 78', '78 × 10 = 780']],
  ['75+3=-1=', ['75 + 3 = 78', '78 − 1 = 77']],
  ['75+100<=', ['75 + 10 = 85']],
  ['75+3=<', []],
  ['75+3=3-100<', ['75 + 3 = 78']],
])('typing %s', (keys, steps) => {
  expect(typed(keys)).toEqual({ steps, fault: undefined });
});

test('without =, tiles merge as soon as the number can be no other', () => {
  expect(typed('3+10', false).steps).toEqual([]);
  expect(typed('3+10=', false).steps).toEqual(['3 + 10 = 13']);
  expect(typed('3+100', false).steps).toEqual(['3 + 100 = 103']);
  expect(typed('100+10', false).steps).toEqual(['100 + 10 = 110']);
});

test.each([
  ['10/3', '10 ÷ 3 is not a whole number'],
  ['3-75', '3 − 75 is below 0'],
  ['4', 'There is no 4'],
  ['7+', 'There is no 7'],
  ['100+100', 'That 100 can be used only once'],
  ['+', 'Choose a number first'],
  ['3+=', 'Choose a second number'],
])('%s is refused at once', (keys, reason) => {
  expect(typed(keys)).toEqual({ steps: [], fault: expect.stringContaining(reason) });
});

test('a fraction is typed as its top number, or reached by the arrows', () => {
  const steps = ['8 ÷ 3 = 8/3', '3 − 8/3 = 1/3', '8 ÷ (1/3) = 24'];
  expect(typed('8/33->=8/1', false, MAKE_24).steps).toEqual(steps);
});

test('a second tap on a tile lets it go', () => {
  const pad = press.pressTile({ play: startPlay(COUNTDOWN), entry: {} }, 0, true);
  expect(pad.entry.left).toBe(0);
  expect(press.pressTile(pad, 0, true).entry).toEqual({});
});

const CLASSIC = { tiles: [25, 50, 75, 100, 3, 6], target: 952 };

describe.each([true, false])('with = (%s), what is refused stays until it is mended', (equals) => {
  test.each([
    ['100*3=100*6=', ['100 × 3 = 300'], 'That 100 can be used only once'],
    ['100*13=', [], 'There is no 13'],
    ['100*30=', [], 'There is no 30'],
    ['100*2.5=', [], 'There is no 2.5'],
    ['100*3=4+6=', ['100 × 3 = 300'], 'There is no 4 '],
    ['100*3=6/25+50=', ['100 × 3 = 300'], '6 ÷ 25 is not a whole number'],
    ['100*3=6/25=+50=', ['100 × 3 = 300'], '6 ÷ 25 is not a whole number'],
    ['100/3=6*50=', [], '100 ÷ 3 is not a whole number'],
    ['100*3=301=6*50=', ['100 × 3 = 300'], 'There is no 301'],
    ['6/253+50=', [], 'There is no 253'],
    ['3*(25+50=', [], 'no brackets'],
  ])('%s is refused', (keys, steps, reason) => {
    expect(typed(keys, equals, CLASSIC)).toEqual({ steps, fault: expect.stringContaining(reason) });
  });

  test.each([
    ['100*13=<<3=', ['100 × 3 = 300']],
    ['100*30<=', ['100 × 3 = 300']],
    ['3-100=<<<<<100-3=', ['100 − 3 = 97']],
    ['4+<6+3=', ['6 + 3 = 9']],
  ])('%s is mended', (keys, steps) => {
    expect(typed(keys, equals, CLASSIC)).toEqual({ steps, fault: undefined });
  });
});

test('a target that is one of the tiles can be made another way, and only that finishes the pad', () => {
  const puzzle = { ...CLASSIC, target: 100 };
  expect(typed('3+6+25=', true, puzzle).steps).toEqual(['3 + 6 = 9', '9 + 25 = 34']);
  expect(typed('25+75+3=', true, puzzle).steps).toEqual(['25 + 75 = 100']);
  const plays = [[], [{ left: 4, op: '+', right: 5 }], [{ left: 0, op: '+', right: 2 }]];
  expect(plays.map((steps) => press.isFinished({ puzzle, steps }))).toEqual([false, false, true]);
});

test.each([true, false])('with = (%s), each step may be typed with its result', (equals) => {
  expect(typed('100+6=106=106*3=318=25+50=75=', equals, CLASSIC).steps).toEqual([
    '100 + 6 = 106',
    '106 × 3 = 318',
    '25 + 50 = 75',
  ]);
  expect(typed('100*3=300=', equals, CLASSIC).fault).toBeUndefined();
});
