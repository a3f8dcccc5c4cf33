import { useLayoutEffect, useRef } from 'preact/hooks';
import { type DealOptions, LEVELS } from '../../../numbers/deal.ts';
import { checkRange, type Puzzle } from '../../../numbers/puzzle.ts';
import { choiceAt, difficultyIn, seedAt, wholeAt } from '../../../spec/values.ts';
import { type PuzzleText, textOfPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { type Query, writeAddress } from '../../ui/address.ts';
import { LinkReader } from '../../ui/link-reader.ts';
import { formatPlace, PLACE_KEYS, type Place } from './place.ts';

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

/** Keeps the puzzle and the place in the address. Back undoes a deal or a change of view. */
export function useAddress(puzzle: Puzzle | undefined, place: Place): void {
  const query: Query | undefined = puzzle && { ...textOfPuzzle(puzzle), ...formatPlace(place) };
  const last = useRef<Query | undefined>(undefined);
  useLayoutEffect(() => {
    if (!query) return;
    writeAddress('/classroom', query, last.current && leaves(last.current, query) ? 'push' : 'replace');
    last.current = query;
  }, [JSON.stringify(query)]);
}

/** The end of a round gives it a view, but leaves nothing to go back to. */
function leaves(before: Query, next: Query): boolean {
  const isOtherView = before.view !== undefined && before.view !== next.view;
  return isOtherView || before.tiles !== next.tiles || before.target !== next.target;
}
