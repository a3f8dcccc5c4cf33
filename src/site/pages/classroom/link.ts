import { quote } from '../../../error.ts';
import { type DealOptions, LEVELS } from '../../../numbers/deal.ts';
import { checkRange } from '../../../numbers/puzzle.ts';
import { choiceAt, difficultyIn, seedAt, wholeAt } from '../../../spec/values.ts';
import type { PuzzleText } from '../../puzzle/puzzle-fields.tsx';
import { messageOf } from '../../ui/field.tsx';

const KEYS = ['tiles', 'target', 'seed', 'large', 'difficulty'];

interface Link extends Pick<DealOptions, 'large' | 'difficulty'> {
  /** The tiles and the target as the link has them, right or wrong. They come before a seed. */
  text?: PuzzleText;
  seed?: string;
  /** What is wrong with the other keys. */
  fault?: string;
}

/** Keeps all that is sound in a link. */
export function parseLink(query: URLSearchParams): Link {
  const entries = Object.fromEntries(query);
  const messages: string[] = [];
  function read<Value>(parse: () => Value): Value | undefined {
    try {
      return parse();
    } catch (error) {
      messages.push(messageOf(error));
    }
  }
  const { tiles = '', target = '' } = entries;
  const text = query.has('tiles') || query.has('target') ? { tiles, target } : undefined;
  const seed = read(() => seedAt(entries));
  const large = read(() => wholeAt(entries, 'large', 0, 4));
  const difficulty = read(() => difficultyAt(entries));
  const stranger = [...query.keys()].find((key) => !KEYS.includes(key));
  if (stranger !== undefined) messages.push(`There is no key ${quote(stranger)}. The keys are ${KEYS.join(', ')}.`);
  const fault = messages.length > 0 ? ['This link is damaged.', ...messages].join(' ') : undefined;
  // With a key missing, the seed would deal some other puzzle than the one that was meant.
  return { text, seed: fault ? undefined : seed, large, difficulty, fault };
}

function difficultyAt(entries: Record<string, string>): DealOptions['difficulty'] {
  const difficulty = difficultyIn(entries.difficulty);
  if (typeof difficulty !== 'object') return choiceAt(entries, 'difficulty', LEVELS);
  checkRange(difficulty);
  return difficulty;
}
