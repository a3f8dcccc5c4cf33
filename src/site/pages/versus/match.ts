import { TurtleboardError } from '../../../error.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { type Score, scoreRound } from '../../../numbers/working/score.ts';
import type { CurrentMatch, PlayedRound, Side } from '../../collections/versus.ts';

export type Winner = Side | 'both' | 'neither';
export type Totals = Record<Side | 'rounds', number>;

export function puzzleIn({ tiles, target }: Puzzle): Puzzle {
  return { tiles, target };
}

export function isSamePuzzle(a: Puzzle, b: Puzzle): boolean {
  return a.target === b.target && a.tiles.join() === b.tiles.join();
}

/** Until one is stored, it is that of the latest round. With neither, the next round begins one. */
export function currentMatch(rounds: readonly PlayedRound[], stored: CurrentMatch | undefined): string | undefined {
  return stored?.value ?? newestFirst(rounds)[0]?.match;
}

/** Scores two workings, of which a blank is a pass. An illegal one is refused, so that it can be corrected. */
export function settleRound(
  stamp: Pick<PlayedRound, 'id' | 'match' | 'playedAt'>,
  puzzle: Puzzle,
  workings: Record<Side, string>,
): PlayedRound {
  const [player, rachel] = scoreRound(puzzle, workings.player, workings.rachel).scores;
  return {
    ...stamp,
    tiles: [...puzzle.tiles],
    target: puzzle.target,
    player: declared(workings.player, player),
    rachel: declared(workings.rachel, rachel),
  };
}

function declared(working: string, score: Score): PlayedRound[Side] {
  if (score.kind === 'illegal') throw new TurtleboardError('bad-working', score.message);
  return { working: working.trim(), value: score.kind === 'legal' ? score.value : null, points: score.points };
}

export function winnerOf({ player, rachel }: PlayedRound): Winner {
  if (player.points === rachel.points) return player.points > 0 ? 'both' : 'neither';
  return player.points > rachel.points ? 'player' : 'rachel';
}

export function newestFirst(rounds: readonly PlayedRound[]): PlayedRound[] {
  return [...rounds].sort((a, b) => b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1));
}

/** Totals are never stored, so they follow a deletion, an import or another tab. */
export function totalsOf(rounds: readonly PlayedRound[], match: string | undefined): Totals {
  const totals = { player: 0, rachel: 0, rounds: 0 };
  for (const round of rounds) {
    if (round.match !== match) continue;
    totals.player += round.player.points;
    totals.rachel += round.rachel.points;
    totals.rounds++;
  }
  return totals;
}

/** Each match's number, counted from 1 in the order that they began. */
export function matchNumbers(rounds: readonly PlayedRound[]): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const { match } of newestFirst(rounds).reverse()) if (!numbers.has(match)) numbers.set(match, numbers.size + 1);
  return numbers;
}
