import { freshSeed } from '../random.ts';
import { counted } from '../text/plural.ts';
import { type Generator, randomGame } from './random-game.ts';
import { type Game, MOST_MOVES, resolveGame, type TokenType } from './rules.ts';

export type SeededGame = { seed: number } & Game;

/** The kind of game that someone is looking for. */
export interface GameFilter {
  winner?: TokenType | 'tie';
  /** In moves, with both ends included. */
  length?: { min: number; max: number };
}

function matchesFilter({ winner, moves }: Game, filter: GameFilter): boolean {
  const { min, max } = filter.length ?? { min: 0, max: MOST_MOVES };
  return moves.length >= min && moves.length <= max && (!filter.winner || filter.winner === (winner ?? 'tie'));
}

/** The games that match, of `count` seeds from `first` on. Each is played only when it is asked for. */
export function* findGames(
  first: number,
  count: number,
  filter: GameFilter,
  generator?: Generator,
): Iterable<SeededGame> {
  for (let seed = first; seed < first + count; seed++) {
    const game = resolveGame(randomGame(seed, { generator }));
    if (matchesFilter(game, filter)) yield { seed, ...game };
  }
}

/** A seed for a page to open on. Many random games are over in a few moves, so it is of a long one with a winner. */
export function openingSeed(generator?: Generator): string {
  for (;;) {
    const [game] = findGames(freshSeed(), 1, { length: { min: 24, max: MOST_MOVES } }, generator);
    if (game?.winner) return String(game.seed);
  }
}

/** Such as "won by Crab, with 38 to 42 moves". A filter that takes any game gives no words. */
export function describeFilter({ winner, length }: GameFilter, names: readonly string[]): string {
  const outcome = winner && (winner === 'tie' ? 'tied' : `won by ${names[winner - 1]}`);
  const least = length && length.min < length.max ? `${length.min} to ` : '';
  return [outcome, length && `with ${least}${counted(length.max, 'move')}`].filter(Boolean).join(', ');
}
