import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { type Query, writeAddress } from '../../address.ts';
import { textOfPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { formatPlace, type Place } from './place.ts';

/** In milliseconds. A held key moves many times a second, and Safari throws if the address does. */
const LEAST_GAP = 150;

/** Keeps the puzzle and the place in the address. Back undoes a deal or a change of view. */
export function useAddress(puzzle: Puzzle | undefined, place: Place): void {
  const query: Query | undefined = puzzle && { ...textOfPuzzle(puzzle), ...formatPlace(place) };
  const last = useRef<Query | undefined>(undefined);
  const writtenAt = useRef(-Infinity);
  useLayoutEffect(() => {
    if (!query) return;
    const before = last.current;
    last.current = query;
    if (before && leaves(before, query)) {
      // The last move may still have been waiting its turn.
      writeAddress('/classroom', before);
      return writeAddress('/classroom', query, 'push');
    }
    const write = () => {
      writtenAt.current = performance.now();
      writeAddress('/classroom', query);
    };
    const wait = writtenAt.current + LEAST_GAP - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [JSON.stringify(query)]);
}

/** The end of a round gives it a view, but leaves nothing to go back to. */
function leaves(before: Query, next: Query): boolean {
  const isOtherView = before.view !== undefined && before.view !== next.view;
  return isOtherView || before.tiles !== next.tiles || before.target !== next.target;
}
