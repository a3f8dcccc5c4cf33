import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../parts/icon.tsx';
import type { Mode } from '../records/index.ts';
import type { Changes } from './use-changes.ts';
import { otherMode } from './wording.ts';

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
  const { last } = changes;
  const hasSelection = selected.length > 0;

  useLayoutEffect(() => {
    if (!wasUsed.current || document.activeElement !== document.body) return;
    if (undoButton.current) undoButton.current.focus();
    else if (!hasSelection) onFocusLost();
  }, [hasSelection, last]);

  const button = (action: () => unknown) => ({
    type: 'button' as const,
    onClick() {
      wasUsed.current = true;
      action();
    },
  });
  if (hasSelection) {
    return (
      <fieldset key="selection" class="change-bar" aria-label="Selected games">
        <b class="count">{selected.length.toLocaleString('en')} selected</b>
        <button {...button(() => changes.remove(selected).then(onClear))}>Delete</button>
        <button {...button(() => changes.move(selected, otherMode(mode)).then(onClear))}>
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
