import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Mode, otherMode } from '../../../collections/make24.ts';
import { announce } from '../../../ui/announcements.tsx';
import { Icon } from '../../../ui/controls.tsx';
import { deleteGames, moveGames, type Undo } from '../records/edits.ts';
import { gamesInWords } from '../records/wording.ts';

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

interface Props {
  /** The ids of the selected games. */
  selected: string[];
  mode: Mode;
  changes: Changes;
  onClear(): void;
  /** Called when the bar goes, and the focus with it. */
  onFocusLost(): void;
}

/** At the foot of the screen: what can be done with the selected games, or else Undo. */
export function ChangeBar({ selected, mode, changes, onClear, onFocusLost }: Props) {
  const undoButton = useRef<HTMLButtonElement>(null);
  const wasUsed = useRef(false);
  // The games may leave the list before their Undo arrives.
  const awaitsUndo = useRef(false);
  const { last } = changes;
  const hasSelection = selected.length > 0;

  useLayoutEffect(() => {
    const isFocusLost = wasUsed.current && document.activeElement === document.body;
    if (undoButton.current && (isFocusLost || awaitsUndo.current)) {
      undoButton.current.focus({ preventScroll: true });
      awaitsUndo.current = false;
    } else if (isFocusLost && !hasSelection) onFocusLost();
  }, [hasSelection, last]);

  const button = (action: () => unknown) => ({
    type: 'button' as const,
    onClick() {
      wasUsed.current = true;
      action();
    },
  });
  function clearAfter(change: Promise<void>) {
    awaitsUndo.current = true;
    return change.then(onClear);
  }
  if (hasSelection) {
    return (
      <fieldset key="selection" class="change-bar" aria-label="Selected games">
        <b class="count">{selected.length.toLocaleString('en')} selected</b>
        <button {...button(() => clearAfter(changes.remove(selected)))}>Delete</button>
        <button {...button(() => clearAfter(changes.move(selected, otherMode(mode))))}>
          Move to {otherMode(mode)}
        </button>
        <button {...button(onClear)}>Cancel</button>
      </fieldset>
    );
  }
  if (!last) return null;
  return (
    <fieldset key="undo" class="change-bar" aria-label="Last change">
      <b>{last.text}</b>
      <button class="play" ref={undoButton} {...button(changes.undo)}>
        <Icon name="undo" />
        Undo
      </button>
      <button {...button(changes.forget)}>Done</button>
    </fieldset>
  );
}
