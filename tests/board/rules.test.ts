import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixedGames } from '../../src/board/fixed-games.ts';
import { randomGame } from '../../src/board/random-game.ts';
import { COLUMNS, landings, resolveGame, winningCells } from '../../src/board/rules.ts';
import games from '../fixtures/games.json';

test.each(games)('seed $seed gives its pinned game', ({ seed, ...game }) => {
  expect(resolveGame(randomGame(seed))).toEqual(game);
});

test('tokens stack in the order played, and the winning cells hold the winner', () => {
  const stacks = fc.property(fc.integer(), (seed) => {
    const game = resolveGame(randomGame(seed));
    expect(game.columns).toEqual(COLUMNS.map((letter) => game.moves.filter(([c]) => c === letter).map(([, t]) => t)));
    for (const { column, row, token } of landings(game)) expect(game.columns[column][row]).toBe(token);
    const won = winningCells(game).map(({ column, row }) => game.columns[column][row]);
    expect(won).toEqual(game.winner ? Array(4).fill(game.winner) : []);
  });
  fc.assert(stacks, { seed: 1 });
});

test.each([
  [Array(7).fill(['a', 3]), 'Move 7 (a3): column a is full.'],
  [[['h', 1]], 'Move 1 (h1): there is no column "h".'],
  [[['a', '1']], 'Leave out the quotes'],
  [[['a', Symbol.iterator]], 'Move 1: the token cannot be'],
  [[null], 'Move 1: a move is a column and a token'],
  ['c2', 'parseMoves()'],
])('bad game %# is refused', (moves, message) => {
  expect(() => resolveGame(moves)).toThrow(message);
});

test('the fixed games are what their names say', () => {
  expect(Object.values(fixedGames).map((moves) => resolveGame(moves).moves.length)).toEqual([0, 4, 6, 42, 18, 16]);
  expect(resolveGame(fixedGames.tie).winner).toBeNull();
  const win = resolveGame(fixedGames.win);
  expect(win).toMatchObject({ winner: 4, winningMove: 14 });
  expect(winningCells(win).filter(({ column, row }) => win.columns[column].length > row + 1)).toHaveLength(2);
  expect([fixedGames, fixedGames.win, fixedGames.win[0]].every(Object.isFrozen)).toBe(true);
});
