import { useLayoutEffect, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { readNote, writeNote } from '../../storage/notes.ts';

/** In `localStorage`, so that New match holds in every tab and after a restart. */
const KEY = 'turtleboard:versus:ended';

/** Where storage is refused, this still keeps them during a visit to another page. */
let endedHere: string[] = [];

/** The ids of the matches that New match has ended. */
export function endedMatches(): Set<string> {
  try {
    return new Set([...endedHere, ...z.parse(z.array(z.string()), JSON.parse(readNote(KEY)))]);
  } catch {
    return new Set(endedHere);
  }
}

/** `endedMatches`, kept up to date with every tab, and the way to end more. */
export function useEndedMatches(): [Set<string>, (matches: string[]) => void] {
  const [ended, setEnded] = useState(endedMatches);
  useLayoutEffect(() => {
    const follow = ({ key }: StorageEvent) => key === KEY && setEnded(endedMatches());
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  function end(matches: string[]) {
    endedHere = [...new Set([...endedMatches(), ...matches])];
    writeNote(KEY, JSON.stringify(endedHere));
    setEnded(endedMatches());
  }
  return [ended, end];
}
