import { type Generator, randomGame } from '../board/random-game.ts';
import { resolveGame } from '../board/rules.ts';
import { freshSeed } from '../random.ts';

/** A seed for a page to open on. Many random games are over in a few moves, so it looks for a long one with a winner. */
export function openingSeed(generator?: Generator): string {
  for (;;) {
    const seed = String(freshSeed());
    const { moves, winner } = resolveGame(randomGame(seed, { generator }));
    if (winner !== null && moves.length >= 24) return seed;
  }
}
