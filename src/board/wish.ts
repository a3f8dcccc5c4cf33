import { counted } from '../text/plural.ts';
import { type Game, MOST_MOVES, type TokenType } from './rules.ts';

/** The kind of game that someone is looking for. */
export interface Wish {
  winner?: TokenType | 'tie';
  /** In moves, with both ends included. */
  length?: { min: number; max: number };
}

export function fits({ winner, moves }: Game, wish: Wish): boolean {
  const { min, max } = wish.length ?? { min: 0, max: MOST_MOVES };
  return moves.length >= min && moves.length <= max && (!wish.winner || wish.winner === (winner ?? 'tie'));
}

/** Such as "won by Crab, with 38 to 42 moves". A wish for any game has no words. */
export function wishInWords({ winner, length }: Wish, names: readonly string[]): string {
  const outcome = winner && (winner === 'tie' ? 'tied' : `won by ${names[winner - 1]}`);
  const least = length && length.min < length.max ? `${length.min} to ` : '';
  return [outcome, length && `with ${least}${counted(length.max, 'move')}`].filter(Boolean).join(', ');
}
