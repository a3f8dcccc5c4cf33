/** One game on the chart. */
interface Point {
  /** Its place among the games, from 1. */
  game: number;
  seconds: number;
  /** Of this game and those just before it. */
  average: number;
}

/** Times as the chart shows them. */
export interface Trend {
  count: number;
  /** How many games the running average takes in. */
  span: number;
  /** Evenly spaced, from the first game to the last. */
  points: Point[];
  /** The average of the first and of the last `span` games. */
  first: number;
  last: number;
}

const MOST_POINTS = 300;

/** Takes one time or more, oldest first. Every game is in the averages, even when it gets no point. */
export function trendOf(seconds: readonly number[]): Trend {
  const count = seconds.length;
  const span = Math.min(Math.ceil(count / 2), Math.max(5, Math.round(count / 20)));
  const sums = [0];
  for (const time of seconds) sums.push(sums[sums.length - 1] + time);
  const averageAt = (game: number) => (sums[game] - sums[Math.max(0, game - span)]) / Math.min(game, span);
  const length = Math.min(count, MOST_POINTS);
  const points = Array.from({ length }, (_, i) => {
    const game = 1 + Math.round((i * (count - 1)) / Math.max(1, length - 1));
    return { game, seconds: seconds[game - 1], average: averageAt(game) };
  });
  return { count, span, points, first: averageAt(span), last: averageAt(count) };
}

/** Round whole numbers from 0 up to the first that reaches `most`, in at most five steps. */
export function ticksTo(most: number): number[] {
  const least = Math.max(1, most / 5);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, i) => i * step);
}
