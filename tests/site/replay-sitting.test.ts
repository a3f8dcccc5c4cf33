import { drawGame, formatMoves, parseMoves } from 'turtleboard';
import { expect, test } from 'vitest';
import { parseLink } from '../../src/site/pages/replay/link.ts';
import { listedGame, openSession, playDrop, startGame, turnAt, undoLast } from '../../src/site/pages/replay/replay.ts';
import { stepsBegun } from '../../src/site/ui/player/stage.tsx';

function open(query) {
  const { replay, step } = parseLink(new URLSearchParams(query));
  return openSession(replay, step);
}
const standing = (sitting) => [formatMoves(sitting.replay.game.moves), turnAt(sitting, Infinity).token];

test('a link plays from the start unless it has a step', () => {
  expect(open('moves=a1+b2').cue).toEqual({ step: 0, plays: true });
  expect(open('moves=a1+b2&outcome=false&step=2').cue).toEqual({ step: 2, plays: false });
});

test('the turn follows the last move on show, unless a token is picked', () => {
  const sitting = open('moves=a3+b4+c1');
  expect([0, 1, 2, 3].map((step) => turnAt(sitting, step).token)).toEqual([1, 4, 1, 2]);
  expect(standing(playDrop({ ...sitting, turn: { token: 3, passes: true } }, 3, 'd'))).toEqual(['a3 b4 c1 d3', 4]);
  expect(standing(playDrop({ ...sitting, turn: { token: 3, passes: false } }, 3, 'd'))).toEqual(['a3 b4 c1 d3', 3]);
});

test('Undo gives back the moves and the turn', () => {
  const twice = playDrop(playDrop(open('moves=a1+b2+c3'), 1, 'f'), 2, 'g');
  expect([twice, undoLast(twice), undoLast(undoLast(twice))].map(standing)).toEqual([
    ['a1 f2 g3', 4],
    ['a1 f2', 3],
    ['a1 b2 c3', 4],
  ]);
});

test('Undo brings back a game played by hand, however many have been chosen since', () => {
  const other = listedGame(parseMoves('g4'));
  expect(startGame(open('seed=42'), other).undos).toEqual([]);
  const played = playDrop(open('moves='), 0, 'a');
  expect(standing(undoLast(startGame(startGame(played, other), other)))).toEqual(['a1', 2]);
});

test('a move has begun as soon as the one before it is over', () => {
  const game = drawGame(parseMoves('a1 b2'));
  const [first, last] = game.markers.map(({ time }) => time);
  expect([0, 0.1, first, first + 0.001, last].map((time) => stepsBegun(game, time))).toEqual([0, 1, 1, 2, 2]);
});
