import { describe, oneOf } from '../error.ts';
import type { DealOptions } from '../numbers/deal.ts';
import { numberIn, rangeIn, seedIn, tidy } from '../text/typed.ts';
import { badSpec, type Entries, findKey, normalizeName, type SpecKey, withErrorPlace } from './keys.ts';

export function textAt(entries: Entries, key: SpecKey): string | undefined {
  const value = entries[key];
  if (value === undefined || typeof value === 'string') return value;
  if (Number.isFinite(value)) return String(value);
  if (key === 'working' && Array.isArray(value) && value.every((line) => typeof line === 'string')) {
    return value.join('\n');
  }
  throw badSpec(`"${key}" must be text, but got ${describe(value)}.`, key);
}

export function choiceAt<Choice extends string>(entries: Entries, key: SpecKey, choices: readonly Choice[]) {
  const text = textAt(entries, key);
  if (text === undefined) return undefined;
  const name = tidy(text);
  return (
    choices.find((choice) => normalizeName(choice) === normalizeName(name)) ??
    withErrorPlace({ key }, () => oneOf(`"${key}"`, name, choices))
  );
}

export function flagAt<Key extends string>(entries: { [Each in Key]?: unknown }, key: Key): boolean | undefined {
  const value: unknown = entries[key];
  if (value === undefined || typeof value === 'boolean') return value;
  const word = typeof value === 'string' || typeof value === 'number' ? normalizeName(tidy(String(value))) : '?';
  // HTML writes a flag as `animated`, or as `animated="animated"`.
  if (['', normalizeName(key), 'yes', 'true', 'on', '1'].includes(word)) return true;
  if (['no', 'false', 'off', '0'].includes(word)) return false;
  throw badSpec(`"${key}" must be yes or no, but got ${describe(value)}.`, findKey(key));
}

/** A level's name, or a range such as 200-300. Anything else stays as it is, for a check to name in its refusal. */
export function difficultyIn(text: string | undefined): DealOptions['difficulty'] {
  return rangeIn(text ?? '') ?? (text as DealOptions['difficulty']);
}

/** `reason` says why the range is what it is. */
export function wholeAt(entries: Entries, key: SpecKey, low: number, high: number, reason = ''): number | undefined {
  if (entries[key] === undefined) return undefined;
  const value = numberIn(entries[key]);
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  const range = low === high ? low : `a whole number from ${low} to ${high.toLocaleString('en')}`;
  throw badSpec(`${reason}"${key}" must be ${range}, but got ${describe(value)}.`, key);
}

/** Tiles with spaces or commas between them, in brackets or not. 1,000 is one tile. */
export function tilesIn(value: unknown): number[] {
  if (typeof value === 'number') return [value];
  if (typeof value !== 'string') return (Array.isArray(value) ? Array.from(value, numberIn) : value) as number[];
  return (value.replace(/[[\]()"'“”‘’;]/g, ' ').match(/1,000(?![^\s,])|[^\s,]+/g) ?? []).map(numberIn);
}

export function seedAt(entries: Entries): string | undefined {
  const typed = textAt(entries, 'seed');
  const seed = typed && seedIn(typed);
  if (seed === '') throw badSpec('"seed" has no value. Give it a number or a few words.', 'seed');
  return seed;
}
