import { useMemo, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { checkPlay, type Play } from '../../../numbers/play.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { readJSON, writeNote } from '../../storage/notes.ts';

const schema = z.object({
  way: z.enum(['tap', 'type']),
  /** Missing until something is tapped. */
  play: z.optional(z.custom<Play>()),
  text: z.string(),
  wantsTree: z.boolean(),
});
type Entered = z.infer<typeof schema>;

export type Method = ReturnType<typeof useMethod>;

const BLANK: Entered = { way: 'tap', text: '', wantsTree: false };

/** A pupil's method as far as it has been entered. The tab keeps each puzzle's, so Back and a reload lose none. */
export function useMethod(puzzle: Puzzle | undefined) {
  const key = `turtleboard:classroom:${puzzle?.tiles}:${puzzle?.target}`;
  const noted = useMemo(() => readJSON(key, 'sessionStorage', parseEntered) ?? BLANK, [key]);
  const [methods, setMethods] = useState<Record<string, Entered>>({});
  const entered = methods[key] ?? noted;
  function change(changes: Partial<Entered>) {
    const next = { ...entered, ...changes };
    setMethods((old) => ({ ...old, [key]: next }));
    writeNote(key, JSON.stringify(next), 'sessionStorage');
  }
  return { ...entered, change };
}

function parseEntered(json: unknown): Entered {
  const entered = z.parse(schema, json);
  if (entered.play) checkPlay(entered.play);
  return entered;
}
