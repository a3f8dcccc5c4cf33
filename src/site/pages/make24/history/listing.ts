import type { Game, Limits } from '../../../collections/make24.ts';
import type { Query } from '../../../ui/address.ts';
import { choiceIn } from '../../../ui/link-reader.ts';
import { classOf } from '../records/times.ts';

export const ORDERS = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  fastest: 'Fastest first',
  slowest: 'Slowest first',
};
export const FILTERS = { all: 'All', quick: 'Quick', steady: 'Steady', slow: 'Slow' };

/** Which games are listed, and in what order. */
export interface Listing {
  order: keyof typeof ORDERS;
  filter: keyof typeof FILTERS;
}

type Compare = (a: Game, b: Game) => number;

// The id settles a tie, since the store gives its records in no particular order.
const byDate: Compare = (a, b) => a.finishedAt - b.finishedAt || (a.id < b.id ? -1 : 1);
const byTime: Compare = (a, b) => a.milliseconds - b.milliseconds || byDate(a, b);
const COMPARE: Record<Listing['order'], Compare> = {
  oldest: byDate,
  newest: (a, b) => byDate(b, a),
  fastest: byTime,
  slowest: (a, b) => byTime(b, a),
};

export function sortGames(games: readonly Game[], order: Listing['order']): Game[] {
  return games.toSorted(COMPARE[order]);
}

export function filterGames(games: Game[], filter: Listing['filter'], limits: Limits): Game[] {
  return filter === 'all' ? games : games.filter((game) => classOf(game, limits) === filter);
}

/** A value that is missing or unknown gives way to the default. */
export function readListing(query: URLSearchParams): Listing {
  return { order: choiceIn(query, 'sort', ORDERS) ?? 'newest', filter: choiceIn(query, 'class', FILTERS) ?? 'all' };
}

export function queryOfListing({ order, filter }: Listing): Query {
  return { sort: order === 'newest' ? undefined : order, class: filter === 'all' ? undefined : filter };
}
