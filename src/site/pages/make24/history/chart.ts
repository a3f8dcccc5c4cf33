import type { Drawing } from '../../../../drawing/scene.ts';
import { draw } from '../../../../turtle/draw.ts';
import type { Turtle } from '../../../../turtle/turtle.ts';
import type { Limits } from '../../../collections/make24.ts';
import { formatTime } from '../records/times.ts';
import { gamesInWords } from '../records/wording.ts';

/** One game on the chart. */
interface Point {
  /** Its place among the games, from 1. */
  game: number;
  seconds: number;
  /** Of this game and those just before it. */
  average: number;
}

/** Times as the chart shows them. */
interface Trend {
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

const SHEET = { width: 420, height: 260 };
const PLOT = { left: -164, right: 150, bottom: -80, top: 96 };
const LABEL = 14;

interface Scale {
  /** The seconds that are marked. The last is the top of the plot. */
  ticks: number[];
  ceiling: number;
  x(game: number): number;
  y(seconds: number): number;
}

/** A dot for each game and a line for the running average, over the limits of the classes. */
export function drawChart(trend: Trend, limits: Limits): Drawing {
  const scale = scaleOf(trend, limits);
  return draw(
    (t) => {
      t.use(axes, scale, trend.count).use(classes, scale, limits);
      t.use(dots, scale, trend).use(averageLine, scale, trend).use(legend, trend);
    },
    { ...SHEET, title: 'Times, from the oldest game to the newest', description: describeTrend(trend) },
  );
}

/** What the chart shows, in words. */
export function describeTrend({ count, span, first, last }: Trend): string {
  const [before, now] = [first, last].map((seconds) => formatTime(Math.round(seconds * 1000)));
  if (count === 1) return `Your one game took ${now}. Play more to see a trend.`;
  const percent = first > 0 ? Math.round((100 * (last - first)) / first) : 0;
  const change = percent === 0 ? '' : `: ${Math.abs(percent)}% ${percent < 0 ? 'less' : 'more'} time`;
  if (span === 1) return `Your first game took ${before} and your last ${now}${change}.`;
  return `Your first ${gamesInWords(span)} averaged ${before} and your last ${span.toLocaleString('en')} averaged ${now}${change}.`;
}

function scaleOf({ points, count }: Trend, limits: Limits): Scale {
  const times = points.map(({ seconds }) => seconds).sort((a, b) => a - b);
  // One game left running over lunch must not flatten the others, nor a limit far above them.
  const most = Math.min(times[times.length - 1], 3 * times[Math.floor((times.length - 1) * 0.75)]);
  const near = [limits.quick, limits.steady].filter((limit) => limit <= 3 * most);
  const ticks = ticksTo(Math.max(most, ...near.map((limit) => limit * 1.15)));
  const ceiling = ticks[ticks.length - 1];
  return {
    ticks,
    ceiling,
    x: (game) => PLOT.left + 8 + (PLOT.right - PLOT.left - 16) * (count === 1 ? 0.5 : (game - 1) / (count - 1)),
    y: (seconds) => PLOT.bottom + (PLOT.top - PLOT.bottom) * Math.min(1, seconds / ceiling),
  };
}

function label(t: Turtle, text: string, x: number, y: number, align: 'left' | 'center' | 'right') {
  t.teleport(x, y - LABEL / 2).write(text, { size: LABEL, align });
}

function axes(t: Turtle, { ticks, x, y }: Scale, count: number) {
  t.penColor('muted').teleport(PLOT.left, PLOT.top).goto(PLOT.left, PLOT.bottom).goto(PLOT.right, PLOT.bottom);
  for (const seconds of ticks) {
    t.teleport(PLOT.left, y(seconds)).back(4);
    label(t, String(seconds), PLOT.left - 7, y(seconds), 'right');
  }
  for (const game of new Set(ticksTo(count).map((tick) => Math.max(1, tick)))) {
    if (game > count) continue;
    t.teleport(x(game), PLOT.bottom).setY(PLOT.bottom - 4);
    label(t, game.toLocaleString('en'), x(game), PLOT.bottom - 15, 'center');
  }
  t.penColor('ink');
  label(t, 'Seconds', -SHEET.width / 2 + 6, PLOT.top + 21, 'left');
  label(t, 'Games, oldest first', (PLOT.left + PLOT.right) / 2, PLOT.bottom - 36, 'center');
}

function classes(t: Turtle, { ceiling, y }: Scale, { quick, steady }: Limits) {
  t.penColor('muted');
  for (const limit of [quick, steady].filter((seconds) => seconds < ceiling)) {
    for (let x = PLOT.left; x < PLOT.right + 52; x += 8) t.teleport(x, y(limit)).forward(4);
  }
  const edges = [0, quick, steady, ceiling].map(y);
  for (const [i, name] of ['quick', 'steady', 'slow'].entries()) {
    if (edges[i + 1] - edges[i] >= LABEL) label(t, name, PLOT.right + 8, (edges[i] + edges[i + 1]) / 2, 'left');
  }
}

function dots(t: Turtle, { ceiling, x, y }: Scale, { points }: Trend) {
  const size = points.length > 60 ? 3.5 : 7;
  t.color('accent', 'accent');
  for (const { game, seconds } of points) {
    t.teleport(x(game), y(seconds));
    if (seconds <= ceiling) t.dot(size);
    else t.fill(() => t.polygon(3, size * 0.8));
  }
}

function averageLine(t: Turtle, { x, y }: Scale, { points, span }: Trend) {
  const [start, ...rest] = points.filter(({ game }) => game >= span);
  t.penColor('ink').penSize(2.5).teleport(x(start.game), y(start.average));
  for (const { game, average } of rest) t.goto(x(game), y(average));
}

function legend(t: Turtle, { span, count, points }: Trend) {
  const y = PLOT.top + 21;
  t.penColor('accent').teleport(-108, y).dot(7).penColor('ink');
  label(t, points.length < count ? `${points.length} of the games` : 'One game', -99, y, 'left');
  if (count === 1) return;
  t.penSize(2.5).teleport(40, y).forward(18);
  label(t, `Average of ${span.toLocaleString('en')}`, 64, y, 'left');
}
