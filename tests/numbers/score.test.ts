import { expect, test } from 'vitest';
import { scoreAnswer, scoreRound } from '../../src/numbers/working/score.ts';

const PUZZLE = { tiles: [100, 1, 5, 6, 10, 11], target: 100 };

test.each([
  ['100', '100 + 1', [10, 0], 'first'],
  ['100 + 5', '100 - 1', [0, 7], 'second'],
  ['100 + 5', '100 - 5', [7, 7], 'both'],
  ['100 + 6', '100 + 10', [5, 0], 'first'],
  ['100 + 11', '100 - 10', [0, 5], 'second'],
  ['100 + 11', undefined, [0, 0], 'neither'],
  ['10 * 10', '100 + 6', [0, 5], 'second'],
  [null, { tile: 100, index: 0 }, [0, 10], 'second'],
])('%j against %j', (first, second, points, winner) => {
  const round = scoreRound(PUZZLE, first, second);
  expect([round.scores.map((score) => score.points), round.winner]).toEqual([points, winner]);
});

test('a pass is told from an illegal answer', () => {
  expect(scoreRound(PUZZLE, ' ', '7').scores.map(({ kind }) => kind)).toEqual(['missing', 'illegal']);
});

test('near counts for nothing in Make 24', () => {
  const hand = { tiles: [3, 3, 8, 8], target: 24, rules: 'make24' };
  expect(scoreAnswer(hand, '8 + 8 + 3 + 3')).toMatchObject({ distance: 2, points: 0 });
  expect(scoreAnswer(hand, '8 / (3 - 8 / 3)')).toMatchObject({ distance: 0, points: 10 });
});
