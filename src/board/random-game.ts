import { type Seed, seeded, wholeNumber } from '../random.ts';
import { COLUMNS, type Move, ROWS, type TokenType } from './rules.ts';

const MOST_ATTEMPTS = 63;

/**
 * A game of 0 to 42 moves. The same seed always gives the same game.
 *
 * @example
 * toSVG(drawGame(randomGame(42)));
 */
export function randomGame(seed: Seed): Move[] {
  const random = seeded('board', seed);
  const heights = COLUMNS.map(() => 0);
  const moves: Move[] = [];
  for (let attempts = wholeNumber(random, 0, MOST_ATTEMPTS); attempts > 0; attempts--) {
    const column = wholeNumber(random, 0, COLUMNS.length - 1);
    // Drawn even for a full column: leaving it out would change every later move.
    const token = wholeNumber(random, 1, 4) as TokenType;
    if (heights[column]++ < ROWS) moves.push([COLUMNS[column], token]);
  }
  return moves;
}
