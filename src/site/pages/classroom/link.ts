import { type DealOptions, LEVELS } from '../../../numbers/deal.ts';
import { checkRange } from '../../../numbers/puzzle.ts';
import { choiceAt, difficultyIn, seedAt, wholeAt } from '../../../spec/values.ts';
import { LinkReader } from '../../link-reader.ts';
import type { PuzzleText } from '../../puzzle/puzzle-fields.tsx';
import { PLACE_KEYS } from './place.ts';

interface Link extends Pick<DealOptions, 'large' | 'difficulty'> {
  /** The tiles and the target as the link has them, right or wrong. They come before a seed. */
  text?: PuzzleText;
  seed?: string;
  /** What is wrong with the other keys. */
  fault?: string;
}

/** Keeps all that is sound in a link. */
export function parseLink(query: URLSearchParams): Link {
  const link = new LinkReader(query);
  const entries = Object.fromEntries(query);
  const { tiles = '', target = '' } = entries;
  const text = query.has('tiles') || query.has('target') ? { tiles, target } : undefined;
  const seed = link.check(() => seedAt(entries));
  const large = link.check(() => wholeAt(entries, 'large', 0, 4));
  const difficulty = link.check(() => difficultyAt(entries));
  link.refuseSlips(['tiles', 'target', 'seed', 'large', 'difficulty', ...PLACE_KEYS]);
  const fault = link.faults.link;
  // With a key missing, the seed would deal some other puzzle than the one that was meant.
  return { text, seed: fault ? undefined : seed, large, difficulty, fault };
}

function difficultyAt(entries: Record<string, string>): DealOptions['difficulty'] {
  const difficulty = difficultyIn(entries.difficulty);
  if (typeof difficulty !== 'object') return choiceAt(entries, 'difficulty', LEVELS);
  checkRange(difficulty);
  return difficulty;
}
