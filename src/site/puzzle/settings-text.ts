import { HIGHEST_TARGET, type Range } from '../../numbers/puzzle.ts';
import { MOST_SECONDS } from '../collections/settings.ts';

/** A time limit as it was typed, or what is wrong with it. */
export function readSeconds(text: string): { seconds?: number; error?: string } {
  const seconds = wholeNumberIn(text, MOST_SECONDS);
  if (seconds) return { seconds };
  return { error: `${askFor(MOST_SECONDS)} For no clock, choose "No limit".` };
}

/** A range of targets as it was typed, or what is wrong with each end. */
export function readRange(texts: Record<keyof Range, string>): { range?: Range; min?: string; max?: string } {
  const [min, max] = [texts.min, texts.max].map((text) => wholeNumberIn(text, HIGHEST_TARGET));
  const advice = askFor(HIGHEST_TARGET);
  if (!min || !max) return { min: min ? undefined : advice, max: max ? undefined : advice };
  if (min > max) return { max: `The highest target, ${max}, is below the lowest, ${min}.` };
  return { range: { min, max } };
}

export function wholeNumberIn(text: string, most: number): number | undefined {
  const digits = text.normalize('NFKC').trim();
  if (!/^(\d+|\d{1,3}(,\d{3})+)$/.test(digits)) return undefined;
  const number = Number(digits.replaceAll(',', ''));
  return number >= 1 && number <= most ? number : undefined;
}

function askFor(most: number): string {
  return `Type a whole number from 1 to ${most.toLocaleString('en')}.`;
}
