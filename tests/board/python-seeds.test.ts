import { drawPicture, formatMoves, randomGame } from 'turtleboard';
import { expect, test } from 'vitest';
// From CPython 3.11.
import games from '../fixtures/python-games.json';

const python = { generator: 'python' };

test.each(Object.entries(games))("seed %s gives Python's game", (seed, moves) => {
  expect(formatMoves(randomGame(seed, python))).toBe(moves);
  if (Number.isSafeInteger(Number(seed))) expect(formatMoves(randomGame(Number(seed), python))).toBe(moves);
});

test.each([4.2, 'Year 9', '', '4e2', Number.NaN, null])('%s is refused as no whole number', (seed) => {
  expect(() => randomGame(seed, python)).toThrow(/A Python seed is a whole number.*same game/);
});

test('a number too long to be exact is refused', () => {
  expect(() => randomGame(2 ** 64, python)).toThrow('Put its digits in quotes');
});

test('a generator must be known, and the index that map passes is none', () => {
  expect(() => randomGame(1, { generator: 'pyton' })).toThrow('Did you mean "python"?');
  expect(() => randomGame(1, 'python')).toThrow('in braces');
  expect([1, 2].map(randomGame)).toEqual([randomGame(1), randomGame(2)]);
});

test('a spec takes a generator with a seed, and not with moves', () => {
  expect(drawPicture({ seed: '42', generator: 'Python' })).toEqual(drawPicture({ moves: games[42] }));
  expect(() => drawPicture({ moves: 'a1', ...python })).toThrow('is for a game from a seed');
});
