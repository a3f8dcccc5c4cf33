import { describe, expect, test } from 'vitest';
import { formatExpression } from '../../src/numbers/expression.ts';
import { combine, isSolved, playOf, solvingTile, startOver, startPlay, tilesInHand } from '../../src/numbers/play.ts';
import { checkWorking } from '../../src/numbers/working/check-working.ts';
import { otherSolutions } from '../../src/site/pages/make24/play/other-solutions.ts';
import { ownTiles, puzzleOf } from '../../src/site/pages/make24/play/own-numbers.tsx';
import { attemptAt, isPaused, markHelped, moveTo, pause, resume } from '../../src/site/pages/make24/play/session.ts';
import { clockText, leadInWords, leadOver, whyUncounted } from '../../src/site/pages/make24/records/wording.ts';

const play = startPlay(puzzleOf([3, 3, 8, 8]));
const attempt = { id: 'a', history: 'h', mode: 'competitive', play, milliseconds: 0, helped: false, own: false };
const stepped = combine(play, 2, '/', 0).play;

describe('a game in hand', () => {
  test('counts only the time for which it runs', () => {
    const rested = pause(resume({ attempt }, 1000), 3500);
    expect(isPaused(rested)).toBe(true);
    expect(attemptAt(rested, 90_000).milliseconds).toBe(2500);
    expect(attemptAt(resume(rested, 90_000), 90_400.4).milliseconds).toBe(2900);
  });

  test('neither gains nor loses time by being paused or resumed twice', () => {
    const running = resume(resume({ attempt }, 0), 700);
    expect(pause(pause(running, 1000), 5000).attempt.milliseconds).toBe(1000);
  });

  test('takes a step while it runs, and none while it is paused', () => {
    expect(attemptAt(moveTo(resume({ attempt }, 0), stepped), 50)).toMatchObject({ play: stepped, milliseconds: 50 });
    expect(moveTo({ attempt }, stepped).attempt.play).toBe(play);
  });

  test('stays helped after starting over', () => {
    const helped = markHelped(moveTo(resume({ attempt }, 0), stepped));
    expect(whyUncounted(moveTo(helped, startOver(stepped)).attempt)).toMatch(/^A helped game does not count/);
    expect(whyUncounted(attempt)).toBeUndefined();
  });

  test('shows whole seconds', () => {
    expect([0, 999, 59_999, 60_000, 3_725_000].map(clockText)).toEqual(['0:00', '0:00', '0:59', '1:00', '62:05']);
  });
});

test.each(['8 ÷ (3 − 8 ÷ 3)', '(3 − 8) × (3 − 8)', '3 + 3 + 8 + 8'])('%s is played out as steps', (text) => {
  const played = playOf(play.puzzle, checkWorking(play.puzzle, text).expression);
  expect(tilesInHand(played).map(({ expression }) => formatExpression(expression))).toEqual([text]);
});

test.each([
  [190, 1710, '1.6 s faster'],
  [8410, 8490, 'The same'],
  [8500, 8499, '0.1 s slower'],
])('%i ms against %i is compared as the two are shown', (time, mark, words) => {
  expect(leadInWords(leadOver(time, mark))).toBe(words);
});

describe('own numbers', () => {
  test.each([
    ['3 3 8 8', [3, 3, 8, 8]],
    [' 4719 ', [4, 7, 1, 9]],
    ['0, 12, 12, 100', [0, 12, 12, 100]],
  ])('reads %s', (text, tiles) => expect(ownTiles(text)).toEqual(tiles));

  test.each([
    ['', 'Enter four numbers'],
    ['1111', '1, 1, 1 and 1 cannot make 24'],
    ['4 6', 'four numbers, but got 2'],
    ['1 2 3 4 5 6', 'four numbers, but got 6'],
    ['1 2 3 2000', 'Tile 4 must be a whole number from 0 to 1,000'],
  ])('refuses "%s"', (text, message) => expect(() => ownTiles(text)).toThrow(message));
});

function* methodsFrom(position) {
  if (isSolved(position)) yield solvingTile(position).expression;
  const hand = tilesInHand(position);
  for (const left of hand) {
    for (const right of hand.filter((tile) => tile !== left)) {
      for (const op of '+-*/') {
        const result = combine(position, left.id, op, right.id);
        if (result.legal) yield* methodsFrom(result.play);
      }
    }
  }
}

test.each([
  ['3 3 8 8', 1],
  ['1 2 5 9', 3],
  ['1 8 3 13', 1],
  ['4 5 5 6', 1],
  ['1 1 4 6', 1],
  ['2 4 6 12', 10],
  ['0 3 8 5', 1],
  ['0 0 4 6', 1],
  ['24 5 5 7', 1],
  ['24 0 0 3', 1],
])('every way to play %s is just one of its %i listed solutions', (text, ways) => {
  const puzzle = puzzleOf(ownTiles(text));
  const methods = new Map([...methodsFrom(startPlay(puzzle))].map((method) => [formatExpression(method), method]));
  const counts = [...methods.values()].map((method) => otherSolutions(puzzle, method).length);
  expect(new Set(counts)).toEqual(new Set([ways - 1]));
});
