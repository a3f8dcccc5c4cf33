import { checkOptions, oneOf } from '../error.ts';
import { type Seed, seeded, wholeNumber } from '../random.ts';
import { pythonRandint } from './python-random.ts';
import { COLUMNS, type Move, ROWS, type TokenType } from './rules.ts';

export const GENERATORS = ['turtleboard', 'python'] as const;
export type Generator = (typeof GENERATORS)[number];

const MOST_ATTEMPTS = 63;

/**
 * A game of 0 to 42 moves. The same seed always gives the same game. With the generator 'python', it is the game that
 * the assignment makes after `random.seed(seed)`.
 *
 * @example
 * toSVG(drawGame(randomGame(42)));
 */
export function randomGame(seed: Seed, options?: { generator?: Generator } | number): Move[] {
  const randint = generatorIn(options) === 'python' ? pythonRandint(seed) : ownRandint(seed);
  const heights = COLUMNS.map(() => 0);
  const moves: Move[] = [];
  for (let attempts = randint(0, MOST_ATTEMPTS); attempts > 0; attempts--) {
    const column = randint(0, COLUMNS.length - 1);
    // Drawn even for a full column: leaving it out would change every later move.
    const token = randint(1, 4) as TokenType;
    if (heights[column]++ < ROWS) moves.push([COLUMNS[column], token]);
  }
  return moves;
}

/** A number is the index that `seeds.map(randomGame)` passes. */
function generatorIn(options: { generator?: Generator } | number = {}): Generator {
  if (typeof options === 'number') return 'turtleboard';
  checkOptions('randomGame', options, ['generator']);
  return oneOf('The generator', options.generator ?? 'turtleboard', GENERATORS);
}

function ownRandint(seed: Seed): (low: number, high: number) => number {
  const random = seeded('board', seed);
  return (low, high) => wholeNumber(random, low, high);
}

/** What a game's picture says of its seed. */
export function seedCaption(seed: Seed, generator?: Generator): string {
  return `${generator === 'python' ? 'Python seed' : 'Seed'} ${seed}`;
}
