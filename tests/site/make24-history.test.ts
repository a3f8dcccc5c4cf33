import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSVG } from '../../src/entries/index.ts';
import { describeTrend, drawChart, ticksTo, trendOf } from '../../src/site/pages/make24/history/chart.ts';
import { readLimits } from '../../src/site/pages/make24/history/dialogs.tsx';
import { filterGames, queryOfListing, readListing, sortGames } from '../../src/site/pages/make24/history/listing.ts';
import { marksOf } from '../../src/site/pages/make24/records/wording.ts';

const LIMITS = { quick: 15, steady: 60 };
const GAMES = [
  { id: 'c', finishedAt: 2, milliseconds: 61_000 },
  { id: 'b', finishedAt: 2, milliseconds: 15_000 },
  { id: 'a', finishedAt: 1, milliseconds: 60_000 },
  { id: 'd', finishedAt: 3, milliseconds: 15_000 },
];
const ids = (games) => games.map(({ id }) => id).join('');

test.each([
  ['oldest', 'abcd'],
  ['newest', 'dcba'],
  ['fastest', 'bdac'],
  ['slowest', 'cadb'],
])('%s first is one order, however the games arrive', (order, expected) => {
  expect([GAMES, GAMES.toReversed()].map((games) => ids(sortGames(games, order)))).toEqual([expected, expected]);
});

test('a game at a limit is within it', () => {
  const classes = ['all', 'quick', 'steady', 'slow'].map((filter) => ids(filterGames(GAMES, filter, LIMITS)));
  expect(classes).toEqual(['cbad', 'bd', 'a', 'c']);
});

test('the address holds the listing, and what is unknown gives the default', () => {
  const listing = { order: 'slowest', filter: 'steady' };
  expect(readListing(new URLSearchParams(queryOfListing(listing)))).toEqual(listing);
  expect(readListing(new URLSearchParams('sort=toString&class=fast'))).toEqual({ order: 'newest', filter: 'all' });
});

test('limits are whole seconds, in order', () => {
  expect(readLimits({ quick: ' 1 ', steady: '3600' })).toEqual({ limits: { quick: 1, steady: 3600 }, faults: {} });
  for (const quick of ['', '0', '-1', '1.5', '1e1', 'ten', '3601']) {
    const faults = { quick: 'Type a whole number of seconds from 1 to 3,600.' };
    expect(readLimits({ quick, steady: '60' })).toEqual({ faults });
  }
  expect(readLimits({ quick: '9', steady: '9' }).faults.steady).toBe('Steady must be more than quick, which is 9.');
});

test('each reason not to count is marked', () => {
  const game = { helped: true, own: true, retryOf: 'a' };
  expect(marksOf(game, GAMES[1])).toEqual(['Helped', 'Retry of 15.0 s', 'Own numbers']);
  expect(marksOf({ retryOf: 'gone' })).toEqual(['Retry']);
  expect(marksOf({ helped: false, own: false })).toEqual([]);
});

test('the average runs over the latest games', () => {
  const trend = trendOf([40, 20, 10, 2]);
  expect(trend.points.map(({ average }) => average)).toEqual([40, 30, 15, 6]);
  expect(describeTrend(trend)).toBe(
    'Your first 2 games averaged 30.0 s and your last 2 averaged 6.0 s: 80% less time.',
  );
  expect(describeTrend(trendOf([10, 15]))).toBe('Your first game took 10.0 s and your last 15.0 s: 50% more time.');
  expect(describeTrend(trendOf([7]))).toBe('Your one game took 7.0 s. Play more to see a trend.');
});

test('thousands of games are thinned, but all are averaged', () => {
  const { points, span, first, last } = trendOf(Array.from({ length: 20_000 }, (_, i) => i + 1));
  expect([points.length, points[0].game, points.at(-1).game]).toEqual([300, 1, 20_000]);
  expect([span, first, last]).toEqual([1000, 500.5, 19_500.5]);
});

test('ticks are round and reach the top', () => {
  expect([0, 3, 69].map(ticksTo)).toEqual([
    [0, 1],
    [0, 1, 2, 3],
    [0, 20, 40, 60, 80],
  ]);
});

test('any times make a chart that says what it shows', () => {
  const seconds = fc.nat(100_000_000).map((milliseconds) => milliseconds / 1000);
  fc.assert(
    fc.property(fc.array(seconds, { minLength: 1 }), (times) => {
      const svg = toSVG(drawChart(trendOf(times), LIMITS));
      expect(svg).toContain(describeTrend(trendOf(times)));
      expect(svg).not.toMatch(/NaN|Infinity/);
    }),
    { numRuns: 30, examples: [[[0]], [[0, 0]]] },
  );
});
