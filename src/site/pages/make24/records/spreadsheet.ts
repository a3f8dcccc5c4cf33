import { formatExpression } from '../../../../numbers/expression.ts';
import { toCSV } from '../../../../text/csv.ts';
import type { Game } from '../../../collections/make24.ts';
import { countsTowardBest, methodOf } from './times.ts';

const HEADINGS = ['Finished (UTC)', 'Mode', 'Level', 'Numbers', 'Method', 'Seconds'];
const MARKS = ['Helped', 'Retry', 'Own numbers', 'Counts'];

/** A row for each game, oldest first. */
export function historyCSV(games: readonly Game[]): string {
  const rows = games
    .toSorted((a, b) => a.finishedAt - b.finishedAt)
    .map((game) => [
      new Date(game.finishedAt),
      game.mode,
      game.level,
      game.play.puzzle.tiles.join(' '),
      formatExpression(methodOf(game)),
      Math.round(game.milliseconds) / 1000,
      ...[game.helped, game.retryOf !== undefined, game.own, countsTowardBest(game)].map((mark) =>
        mark ? 'yes' : 'no',
      ),
    ]);
  return toCSV([[...HEADINGS, ...MARKS], ...rows]);
}
