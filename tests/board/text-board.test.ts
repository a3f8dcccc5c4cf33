import { expect, test } from 'vitest';
import { fixedGames } from '../../src/board/fixed-games.ts';
import { resolveGame } from '../../src/board/rules.ts';
import { formatBoard, outcomeLine } from '../../src/board/words.ts';

const names = ['Turtle', 'Clownfish', 'Octopus', 'Crab'];

test('a won board marks its four cells, buried or not', () => {
  expect(formatBoard(resolveGame(fixedGames.win), names)).toBe(`6 | .  .  .  .  .  .  . |
5 | .  .  .  .  .  .  . |
4 | .  .  .  3  .  .  . |
3 | .  .  1 [4][4] 2  . |
2 | 3  1  3  2  1  3  . |
1 | 2 [4] 2  1  3  1 [4]|
  +---------------------+
    a  b  c  d  e  f  g

1 Turtle   2 Clownfish   3 Octopus   4 Crab
[ ] marks the four cells that won

Crab wins: first on top in four columns at move 14. 4 more moves followed`);
});

test('a tie is said, and an empty board has no outcome', () => {
  expect(outcomeLine(resolveGame(fixedGames.tie), names)).toBe('A tie: no token was on top in four columns');
  expect(outcomeLine(resolveGame([]), names)).toBeUndefined();
});
