import { useRef, useState } from 'preact/hooks';
import { announce } from '../../../ui/announcements.tsx';
import type { Mode } from '../records/collections.ts';
import { deleteGames, moveGames, type Undo } from '../records/edits.ts';
import { gamesInWords } from './wording.ts';

interface Change {
  /** Such as "Deleted 2 games". */
  text: string;
  undo: Undo;
}

export type Changes = ReturnType<typeof useChanges>;

/** Deletes and moves games, and takes those changes back, latest first. */
export function useChanges() {
  const [done, setDone] = useState<Change[]>([]);
  const isBusy = useRef(false);
  const last = done.at(-1);

  /** A second tap must not repeat a change that is still being written. */
  async function alone(work: () => Promise<void>) {
    if (isBusy.current) return;
    isBusy.current = true;
    await work().finally(() => {
      isBusy.current = false;
    });
  }
  const make = (text: string, change: () => Promise<Undo>) =>
    alone(async () => {
      const undo = await change();
      setDone((old) => [...old, { text, undo }]);
      announce(`${text}.`);
    });
  return {
    last,
    remove: (ids: string[]) => make(`Deleted ${gamesInWords(ids.length)}`, () => deleteGames(ids)),
    move: (ids: string[], to: Mode) => make(`Moved ${gamesInWords(ids.length)} to ${to}`, () => moveGames(ids, to)),
    undo: () =>
      alone(async () => {
        if (!last) return;
        await last.undo();
        setDone((old) => old.filter((change) => change !== last));
        announce(`Undone: ${last.text}.`);
      }),
    forget: () => setDone([]),
  };
}
