import { toCSV } from '../../../text/csv.ts';
import { type PlayedRound, SIDES } from '../../collections/versus.ts';
import { matchNumbers, newestFirst } from './match.ts';

const HEADINGS = ['Date (UTC)', 'Match', 'Tiles', 'Target'].concat(
  ['Your', "Rachel's"].flatMap((whose) => [`${whose} working`, `${whose} value`, `${whose} points`]),
);

/** A row for each round, oldest first. */
export function roundsToCSV(rounds: readonly PlayedRound[]): string {
  const numbers = matchNumbers(rounds);
  const rows = newestFirst(rounds)
    .reverse()
    .map((round) => [
      new Date(round.playedAt),
      numbers.get(round.match),
      round.tiles.join(' '),
      round.target,
      ...SIDES.flatMap((side) => [round[side].working, round[side].value, round[side].points]),
    ]);
  return toCSV([HEADINGS, ...rows]);
}
