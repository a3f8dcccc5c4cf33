import { drawGame, formatMoves, parseMoves } from 'turtleboard';
import { expect, test } from 'vitest';
import { parseLink } from '../../src/site/pages/replay/link.ts';
import { listedGame } from '../../src/site/pages/replay/replay.ts';
import { dropped, opened, started, undone } from '../../src/site/pages/replay/sitting.ts';
import { stepsBegun } from '../../src/site/ui/player/steps.ts';

function open(query) {
  const { replay, step } = parseLink(new URLSearchParams(query));
  return opened(replay, step);
}
const standing = ({ replay, turn }) => [formatMoves(replay.game.moves), turn.token];

test('a link plays from the start unless it has a step, and an unfinished game knows whose turn it is', () => {
  expect(open('moves=a1+b2').cue).toEqual({ step: 0, plays: true });
  expect(open('moves=a1+b2&outcome=false&step=2')).toMatchObject({
    cue: { step: 2, plays: false },
    turn: { token: 3 },
  });
});

test('Undo gives back the moves and the turn', () => {
  const twice = dropped(dropped(open('moves=a1+b2+c3'), 1, 'f'), 2, 'g');
  expect([twice, undone(twice), undone(undone(twice))].map(standing)).toEqual([
    ['a1 f1 g2', 3],
    ['a1 f1', 2],
    ['a1 b2 c3', 1],
  ]);
});

test('Undo brings back a game played by hand, however many have been chosen since', () => {
  const other = listedGame(parseMoves('g4'));
  expect(started(open('seed=42'), other).undos).toEqual([]);
  const played = dropped(open('moves='), 0, 'a');
  expect(standing(undone(started(started(played, other), other)))).toEqual(['a1', 2]);
});

test('a move has begun as soon as the one before it is over', () => {
  const game = drawGame(parseMoves('a1 b2'));
  const [first, last] = game.markers.map(({ time }) => time);
  expect([0, 0.1, first, first + 0.001, last].map((time) => stepsBegun(game, time))).toEqual([0, 1, 1, 2, 2]);
});
