import type { Level } from '../../../../numbers/rate-hand.ts';
import { counted } from '../../../../text/plural.ts';
import type { Attempt, Game, Mode } from '../../../collections/make24.ts';
import { formatTime } from './times.ts';

export const MODE_NAMES: Record<Mode, string> = { competitive: 'Competitive', recreational: 'Recreational' };
export const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

/** Where an attempt's numbers came from. */
export function sourceOf({ own, retryOf, level }: Attempt): string {
  if (retryOf) return 'Retry';
  if (own) return 'Own numbers';
  return level ? LEVEL_NAMES[level] : 'Any level';
}

/** Why a game is kept out of the best and the average, if it is. */
export function whyUncounted({ helped, retryOf, own }: Attempt): string | undefined {
  const what = (helped && 'A helped game') || (retryOf && 'A retry') || (own && 'A game with your own numbers');
  return what ? `${what} does not count toward your best or average.` : undefined;
}

/** Whole seconds, as a running clock shows them. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** How far a time is ahead of a mark, between the two as they are shown, so that the figures add up. */
export const leadOver = (time: number, mark: number): number => (Math.floor(mark / 100) - Math.floor(time / 100)) * 100;

export function leadInWords(lead: number): string {
  return lead === 0 ? 'The same' : `${formatTime(Math.abs(lead))} ${lead > 0 ? 'faster' : 'slower'}`;
}

export function gamesInWords(count: number): string {
  return counted(count, 'game');
}

/** Why a game does not count. `earlier` is the game that it is a retry of, if that is still kept. */
export function marksOf(game: Game, earlier?: Game): string[] {
  const retry = earlier ? `Retry of ${formatTime(earlier.milliseconds)}` : 'Retry';
  return [game.helped && 'Helped', game.retryOf && retry, game.own && 'Own numbers'].filter(Boolean) as string[];
}
