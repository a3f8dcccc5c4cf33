import { type HandRating, rateHand } from '../../../../numbers/rate-hand.ts';
import type { Game } from './collections.ts';
import { counts, handKey, statsOf } from './times.ts';

/** The times, in milliseconds, of the games that count and whose hands are of one kind. */
interface KindTimes {
  needs: HandRating['needs'];
  count: number;
  best: number;
  average: number;
}

const NEEDS = ['nothing', 'division', 'fraction'] as const;
const kinds = new Map<string, HandRating | undefined>();

/** `rateHand`, worked out once for each hand. */
function kindOf(tiles: readonly number[]): HandRating | undefined {
  const key = handKey(tiles);
  if (!kinds.has(key)) kinds.set(key, rateHand(tiles));
  return kinds.get(key);
}

/** From the plainest kind to the hardest. A kind that has not been played is left out. */
export function timesByKind(games: readonly Game[]): KindTimes[] {
  const groups = { nothing: [] as Game[], division: [] as Game[], fraction: [] as Game[] };
  for (const game of games) if (counts(game)) groups[needsOf(game)].push(game);
  return NEEDS.flatMap((needs) => {
    const { count, best = 0, average = 0 } = statsOf(groups[needs]);
    return count > 0 ? [{ needs, count, best, average }] : [];
  });
}

/** A method with no division shows that the hand needs none, which spares most hands the search. */
function needsOf({ play }: Game): HandRating['needs'] {
  if (play.steps.every(({ op }) => op !== '/')) return 'nothing';
  return kindOf(play.puzzle.tiles)?.needs ?? 'nothing';
}
