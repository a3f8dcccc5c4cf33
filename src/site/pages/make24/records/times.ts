import type { Expression } from '../../../../numbers/expression.ts';
import { tilesInHand } from '../../../../numbers/play.ts';
import { type HandRating, rateHand } from '../../../../numbers/rate-hand.ts';
import type { Attempt, Game, Limits } from '../../../collections/make24.ts';

type TimeClass = 'quick' | 'steady' | 'slow';

/** In milliseconds. There is no best or average of no games. */
interface Stats {
  count: number;
  best?: number;
  average?: number;
}

/** Whether a game counts toward the best and the average. */
export function countsTowardBest({ helped, own, retryOf }: Attempt): boolean {
  return !helped && !own && retryOf === undefined;
}

/** Of those games that count. */
export function statsOf(games: readonly Game[]): Stats {
  const times = games.filter(countsTowardBest).map(({ milliseconds }) => milliseconds);
  if (times.length === 0) return { count: 0 };
  const total = times.reduce((a, b) => a + b);
  return { count: times.length, best: times.reduce((a, b) => Math.min(a, b)), average: total / times.length };
}

/** By the time as it is shown, so that a game shown as 15.0 s is within a limit of 15. */
export function classOf({ milliseconds }: Attempt, { quick, steady }: Limits): TimeClass {
  const seconds = tenthsOf(milliseconds) / 10;
  if (seconds <= quick) return 'quick';
  return seconds <= steady ? 'steady' : 'slow';
}

export function methodOf({ play }: Game): Expression {
  return tilesInHand(play)[0].expression;
}

/** The same for the same numbers in any order. */
export function handKey(tiles: readonly number[]): string {
  return tiles.toSorted((a, b) => a - b).join(' ');
}

/** One game of each hand, slowest first: its latest, unhelped if there is one, so that a hand once mastered drops out. */
export function slowestHands(games: readonly Game[], count: number): Game[] {
  const hands = new Map<string, Game>();
  for (const game of games) {
    const key = handKey(game.play.puzzle.tiles);
    const held = hands.get(key);
    if (!held || (held.helped === game.helped ? game.finishedAt > held.finishedAt : held.helped)) hands.set(key, game);
  }
  return [...hands.values()].sort((a, b) => b.milliseconds - a.milliseconds).slice(0, count);
}

/** `8.4 s`, `1:05.2` or `1:02:03`. */
export function formatTime(milliseconds: number): string {
  const tenths = tenthsOf(milliseconds);
  if (tenths < 600) return `${(tenths / 10).toFixed(1)} s`;
  const minutes = Math.floor(tenths / 600);
  const seconds = String(Math.floor(tenths / 10) % 60).padStart(2, '0');
  if (minutes < 60) return `${minutes}:${seconds}.${tenths % 10}`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:${seconds}`;
}

/** Rounded down, as a stopwatch does. */
function tenthsOf(milliseconds: number): number {
  return Math.floor(milliseconds / 100);
}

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
  for (const game of games) if (countsTowardBest(game)) groups[needsOf(game)].push(game);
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
