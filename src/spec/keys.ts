import { ListError } from '../board/move-list/entry.ts';
import type { Move } from '../board/rules.ts';
import { describe, quote, TurtleboardError } from '../error.ts';
import type { Range } from '../numbers/puzzle.ts';
import { nearest } from '../text/nearest.ts';

/**
 * Names a picture. Any value may be text, as a fence, an attribute, a flag or a URL gives it.
 *
 * @example
 * const spec: PictureSpec = { show: 'tree', tiles: '25 50 75 100 3 6', target: 952 };
 */
export interface PictureSpec {
  /** board, tokens, deal, tree, lines, brackets or drawing. It may be left out where the other keys make it plain. */
  show?: string;
  seed?: number | string;
  caption?: string;
  /** light, dark or auto. */
  palette?: string;
  /** In pixels, or in a page a percentage such as '50%'. */
  width?: number | string;
  /** Your own words for those who cannot see the picture. */
  alt?: string;
  /** A color, or none. */
  background?: string;
  animated?: boolean | string;
  loop?: boolean | string;
  /** The still picture at this marker. 0 is the start. */
  step?: number | string;
  /** Whose game a seed makes: turtleboard or python. */
  generator?: string;
  moves?: string | readonly Move[];
  /** A theme's name, never a file. */
  theme?: string;
  'stop-at-win'?: boolean | string;
  /** Another spelling of `stop-at-win`. */
  stopAtWin?: boolean | string;
  outcome?: boolean | string;
  legend?: boolean | string;
  /** A drawing's name, never a file. */
  drawing?: string;
  tiles?: string | number | readonly (number | string)[];
  target?: number | string;
  rules?: string;
  large?: number | string;
  /** easy, medium, hard, or a range of targets such as 200-300. */
  difficulty?: string | Range;
  working?: string | readonly string[];
  /** Draws a working that breaks a rule as far as its first fault, and marks that. */
  slip?: boolean | string;
  /** Which solution, from 1. */
  solution?: number | string;
  /** Any arithmetic, such as '2 + 3 × 4'. */
  expression?: string | number;
  /** The step to mark in the finished picture, from 1. */
  highlight?: number | string;
}

/** In the order that `formatSpec` writes them. */
export const SPEC_KEYS = [
  'show',
  'drawing',
  'seed',
  'generator',
  'moves',
  'theme',
  'stop-at-win',
  'outcome',
  'legend',
  'tiles',
  'target',
  'rules',
  'large',
  'difficulty',
  'working',
  'slip',
  'solution',
  'expression',
  'highlight',
  'caption',
  'alt',
  'step',
  'palette',
  'background',
  'width',
  'animated',
  'loop',
] as const;

export type SpecKey = (typeof SPEC_KEYS)[number];

/** A spec whose keys are known and spelled one way. Its values are not yet checked. */
export type Entries = { [Key in SpecKey]?: unknown };

/** These mean yes by being there. */
export const FLAGS: readonly SpecKey[] = ['stop-at-win', 'outcome', 'legend', 'slip', 'animated', 'loop'];

/** Says where in a spec the fault is: at a key, or at a line of its text, from 1. */
export class SpecError extends TurtleboardError {
  key?: SpecKey;
  line?: number;
  /** Which line of that key's value, from 1. */
  valueLine?: number;
}

export function badSpec(message: string, key?: SpecKey): SpecError {
  return Object.assign(new SpecError('bad-spec', message), { key });
}

/** Runs `work`, and adds a key or a line to any error that it throws. */
export function withErrorPlace<Result>(place: { key?: SpecKey; line?: number }, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    throw Object.assign(
      error instanceof SpecError ? error : new SpecError(error.code, error.message, { cause: error }),
      place,
      error instanceof ListError && { valueLine: error.listLine },
    );
  }
}

/** Leaves only what tells one name from another, so that stopAtWin, stop_at_win and Stop at win are the same. */
export const normalizeName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

const KEYS = new Map(SPEC_KEYS.map((key) => [normalizeName(key), key]));

/** Other words that people try for a key. They are too far from it to be taken for misspellings. */
const SYNONYMS = new Map<string, SpecKey>([
  ['numbers', 'tiles'],
  ['cards', 'tiles'],
  ['goal', 'target'],
  ['layout', 'show'],
  ['type', 'show'],
  ['title', 'caption'],
  ['size', 'width'],
  ['sum', 'expression'],
  ['mistake', 'slip'],
  ['level', 'difficulty'],
  ['autoplay', 'animated'],
  ['move', 'step'],
  ['alttext', 'alt'],
]);

export const findKey = (name: string): SpecKey | undefined => KEYS.get(normalizeName(name));

/** The key that a name is, or seems to be meant for. */
export function keyMeant(name: string): SpecKey | undefined {
  return SYNONYMS.get(normalizeName(name)) ?? KEYS.get(nearest(normalizeName(name), KEYS.keys()) ?? '');
}

export function keyNamed(name: string): SpecKey {
  const key = findKey(name);
  if (key) return key;
  const meant = keyMeant(name);
  const advice = meant ? `Did you mean "${meant}"?` : `The keys are ${SPEC_KEYS.join(', ')}.`;
  throw badSpec(`A picture has no key ${quote(name)}. ${advice}`);
}

const MOST_BYTES = 1024 * 1024;

export function checkSize(text: string): void {
  if (text.length <= MOST_BYTES && new TextEncoder().encode(text).length <= MOST_BYTES) return;
  throw new SpecError('too-large', 'A picture spec can be at most 1 MB, and this one is larger.');
}

export const givenTwice = (key: SpecKey): SpecError => badSpec(`"${key}" is given twice. Keep one.`, key);

export function entriesOf(spec: PictureSpec): Entries {
  if (typeof spec !== 'object' || spec === null || Array.isArray(spec)) {
    throw badSpec(`A picture spec is an object such as { seed: 42 }, but got ${describe(spec)}.`);
  }
  const entries: Entries = {};
  for (const [name, value] of Object.entries(spec)) {
    if (value === undefined || value === null) continue;
    const key = keyNamed(name);
    if (key in entries) throw givenTwice(key);
    entries[key] = value;
  }
  const values = Object.values(entries).flat();
  checkSize(values.map((value) => (typeof value === 'string' ? value : ' ')).join(''));
  return entries;
}
