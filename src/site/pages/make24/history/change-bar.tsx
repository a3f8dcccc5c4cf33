import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/icon.tsx';
import { type Mode, otherMode } from '../records/collections.ts';
import type { Changes } from './use-changes.ts';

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
