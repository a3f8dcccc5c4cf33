import { expect, test } from 'vitest';
import { randomDeal } from '../../src/numbers/deal.ts';
import { formatExpression } from '../../src/numbers/expression.ts';
import { formatFraction } from '../../src/numbers/fraction.ts';
import {
  checkPlay,
  combine,
  hintFor,
  isSolved,
  solvingTile,
  startOver,
  startPlay,
  tilesInHand,
  undo,
} from '../../src/numbers/play.ts';

const after = (puzzle, ...steps) => steps.reduce((play, step) => combine(play, ...step).play, startPlay(puzzle));
const shown = (play) => tilesInHand(play).map(({ value }) => formatFraction(value));
const make24 = (...tiles) => ({ tiles, target: 24, rules: 'make24' });
const COUNTDOWN = { tiles: [75, 3, 9, 3], target: 702 };

test('tiles combine exactly, survive JSON, and come apart again', () => {
  const play = JSON.parse(JSON.stringify(after(make24(3, 3, 8, 8), [2, '/', 0], [1, '-', 4])));
  expect(shown(play)).toEqual(['1/3', '8']);
  expect(formatExpression(solvingTile(combine(play, 3, '/', 5).play).expression)).toBe('8 ÷ (3 − 8 ÷ 3)');
  expect(shown(undo(play))).toEqual(['8/3', '3', '8']);
  expect(undo(startOver(play))).toEqual(startPlay(make24(3, 3, 8, 8)));
});

test('only Countdown may leave tiles over', () => {
  expect(isSolved(after(COUNTDOWN, [0, '+', 1], [4, '*', 2]))).toBe(true);
  expect(isSolved(after(make24(3, 8, 1, 1), [0, '*', 1]))).toBe(false);
});

test.each([
  [COUNTDOWN, [0, '/', 2], 'fraction', '75 ÷ 9 is not a whole number'],
  [COUNTDOWN, [1, '-', 2], 'not-positive', '3 − 9 is below 0'],
  [COUNTDOWN, [1, '-', 3], 'not-positive', '3 − 3 is 0'],
  [COUNTDOWN, [0, '+', 0], 'tile-reused', 'only once'],
  [COUNTDOWN, [0, '+', 4], 'not-a-tile', 'not in your hand'],
  [make24(4, 0), [0, '/', 1], 'divide-by-zero', '4 ÷ 0'],
])('%j refuses %j', (puzzle, step, reason, words) => {
  expect(combine(startPlay(puzzle), ...step)).toEqual({
    legal: false,
    reason,
    message: expect.stringContaining(words),
  });
});

test.each([null, { puzzle: COUNTDOWN, steps: [null] }, { puzzle: COUNTDOWN, steps: [{ left: 1, op: '-', right: 0 }] }])(
  'the stored play %j is refused',
  (play) => expect(() => checkPlay(play)).toThrow(expect.objectContaining({ code: 'bad-play' })),
);

test('hints come in stages from the position reached', () => {
  const play = after(make24(3, 3, 8, 8), [2, '/', 0]);
  expect(hintFor(play, 'tile')).toEqual({ kind: 'tile', id: 1, message: 'Start with the 3.' });
  expect(hintFor(play, 'step').lines).toEqual(['3 − 8/3 = 1/3']);
  expect(hintFor(play, 'rest').lines).toEqual(['3 − 8/3 = 1/3', '8 ÷ (1/3) = 24']);
  expect(hintFor(hintFor(play, 'rest').play).kind).toBe('solved');
});

test('a dead end says how far to go back, and a hopeless hand says so', () => {
  expect(hintFor(after(make24(3, 3, 8, 8), [0, '+', 1], [2, '+', 3]))).toMatchObject({ kind: 'undo', count: 2 });
  expect(hintFor(after(COUNTDOWN, [0, '+', 1], [4, '+', 2]))).toMatchObject({ kind: 'undo', count: 1 });
  expect(hintFor(startPlay(make24(1, 1, 1, 1))).kind).toBe('impossible');
});

test('a target out of reach is hinted toward the nearest value', () => {
  const hint = hintFor(startPlay({ tiles: [1, 1, 2, 2, 3, 3], target: 999 }), 'rest');
  expect(hint.message).toMatch(/^999 cannot be made, so aim for 81\./);
  expect(hintFor(hint.play).kind).toBe('nearest');
});

test.each(['countdown', 'make24'])('following hints solves any %s deal', (rules) => {
  for (let seed = 0; seed < 60; seed++) {
    let play = startPlay(randomDeal(seed, { rules, solvable: true }));
    play = combine(play, 0, '*', 1).play;
    for (let turn = 0; turn < 6 && !isSolved(play); turn++) play = hintFor(play, 'step').play ?? undo(play);
    expect(isSolved(play)).toBe(true);
  }
});
