import { wholeNumberIn } from '../../../puzzle/settings-text.ts';
import type { Limits } from '../records/collections.ts';

export type LimitsText = Record<keyof Limits, string>;

const MOST_SECONDS = 3600;

/** The limits as typed, or else a message for each field that is wrong. */
export function readLimits(text: LimitsText): { limits?: Limits; faults: Partial<LimitsText> } {
  const [quick, steady] = [text.quick, text.steady].map((typed) => wholeNumberIn(typed, MOST_SECONDS));
  const faults: Partial<LimitsText> = {};
  const range = `Type a whole number of seconds from 1 to ${MOST_SECONDS.toLocaleString('en')}.`;
  if (!quick) faults.quick = range;
  if (!steady) faults.steady = range;
  if (!quick || !steady) return { faults };
  if (steady <= quick) return { faults: { steady: `Steady must be more than quick, which is ${quick}.` } };
  return { limits: { quick, steady }, faults };
}
