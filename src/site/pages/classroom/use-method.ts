import { useState } from 'preact/hooks';
import type { Play } from '../../../numbers/play.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';

interface Entered {
  way: 'tap' | 'type';
  /** Missing until something is tapped. */
  play?: Play;
  text: string;
  wantsTree: boolean;
}

export type Method = ReturnType<typeof useMethod>;

const BLANK: Entered = { way: 'tap', text: '', wantsTree: false };

/** A pupil's method as far as it has been entered. Each puzzle has its own, so Explore's other targets lose none. */
export function useMethod(puzzle: Puzzle | undefined) {
  const [methods, setMethods] = useState<Record<string, Entered>>({});
  const key = `${puzzle?.tiles} ${puzzle?.target}`;
  return {
    ...(methods[key] ?? BLANK),
    change: (changes: Partial<Entered>) =>
      setMethods((old) => ({ ...old, [key]: { ...BLANK, ...old[key], ...changes } })),
  };
}
