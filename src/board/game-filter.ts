import { counted } from '../text/plural.ts';
import { type Game, MOST_MOVES, type TokenType } from './rules.ts';

/** The kind of game that someone is looking for. */
export interface GameFilter {
  winner?: TokenType | 'tie';
  /** In moves, with both ends included. */
  length?: { min: number; max: number };
}

export function matchesFilter({ winner, moves }: Game, filter: GameFilter): boolean {
  const { min, max } = filter.length ?? { min: 0, max: MOST_MOVES };
  return moves.length >= min && moves.length <= max && (!filter.winner || filter.winner === (winner ?? 'tie'));
}

/** Such as "won by Crab, with 38 to 42 moves". A filter that takes any game gives no words. */
export function describeFilter({ winner, length }: GameFilter, names: readonly string[]): string {
  const outcome = winner && (winner === 'tie' ? 'tied' : `won by ${names[winner - 1]}`);
  const least = length && length.min < length.max ? `${length.min} to ` : '';
  return [outcome, length && `with ${least}${counted(length.max, 'move')}`].filter(Boolean).join(', ');
}
