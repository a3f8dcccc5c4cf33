import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { type Query, writeAddress } from '../../address.ts';
import { textOfPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { formatPlace, type Place } from './place.ts';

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
