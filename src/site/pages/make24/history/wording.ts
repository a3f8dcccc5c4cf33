import { counted } from '../../../../text/plural.ts';
import type { Game, Mode } from '../records/index.ts';
import { formatTime } from '../records/times.ts';

export const MODE_NAMES: Record<Mode, string> = { competitive: 'Competitive', recreational: 'Recreational' };

const TO_THE_MINUTE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const TO_THE_SECOND = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export const formatDate = (time: number) => TO_THE_MINUTE.format(time);
export const formatMoment = (time: number) => TO_THE_SECOND.format(time);

export function otherMode(mode: Mode): Mode {
  return mode === 'competitive' ? 'recreational' : 'competitive';
}

export function gamesInWords(count: number): string {
  return counted(count, 'game');
}

/** Why a game does not count. `earlier` is the game that it is a retry of, if that is still kept. */
export function marksOf(game: Game, earlier?: Game): string[] {
  const retry = earlier ? `Retry of ${formatTime(earlier.milliseconds)}` : 'Retry';
  return [game.helped && 'Helped', game.retryOf && retry, game.own && 'Own numbers'].filter(Boolean) as string[];
}
