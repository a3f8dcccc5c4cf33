import { counted } from '../../../../text/plural.ts';
import type { Game } from '../records/collections.ts';
import { formatTime } from '../records/times.ts';

export function gamesInWords(count: number): string {
  return counted(count, 'game');
}

/** Why a game does not count. `earlier` is the game that it is a retry of, if that is still kept. */
export function marksOf(game: Game, earlier?: Game): string[] {
  const retry = earlier ? `Retry of ${formatTime(earlier.milliseconds)}` : 'Retry';
  return [game.helped && 'Helped', game.retryOf && retry, game.own && 'Own numbers'].filter(Boolean) as string[];
}
