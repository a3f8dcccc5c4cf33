import type { RefObject } from 'preact';
import { useEvent } from './use-event.ts';

/** What each key does, by its `KeyboardEvent.key` in small letters. */
export type Keys = Record<string, () => void>;

/**
 * Controls that were last reached by pointer. They have the focus only as a side effect, so Space is not meant for them.
 * `:focus-visible` cannot tell, since any key turns it on.
 */
const clicked = new WeakSet<EventTarget>();
addEventListener('pointerdown', noteClick, { capture: true });
addEventListener('keyup', ({ key, target }) => key === 'Tab' && target && clicked.delete(target), { capture: true });

function noteClick({ target }: PointerEvent): void {
  const pressed = target instanceof Element && target.closest('button, summary, input, label');
  const control = pressed instanceof HTMLLabelElement ? pressed.control : pressed;
  if (control) clicked.add(control);
}

/** Runs the key's action, unless the control in focus has its own use for that key. */
export function pressKey(keys: Keys, event: KeyboardEvent): void {
  const action = keys[event.key?.toLowerCase()];
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
  event.preventDefault();
  action();
}

/** Keys that work anywhere on the page. */
export function usePageKeys(keys: Keys): void {
  useEvent(window, ['keydown'], (event: KeyboardEvent) => pressKey(keys, event));
}

/** Keys that work anywhere on the page, ahead of the page's own, unless the part is hidden or behind a dialog. */
export function usePartKeys(part: RefObject<HTMLElement | null>, keysFor: (focused: Element) => Keys): void {
  useEvent(document, ['keydown'], (event: KeyboardEvent) => {
    const dialog = [...document.querySelectorAll('dialog:modal')].at(-1);
    if (!part.current?.getClientRects().length || (dialog && !dialog.contains(part.current))) return;
    pressKey(keysFor(document.activeElement ?? document.body), event);
  });
}

function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('[type=range]')) return false;
  const isPress = key === ' ' && !clicked.has(target);
  if (target.matches('[type=radio]')) return isPress || key.startsWith('Arrow');
  if (target.matches('button, summary, [type=checkbox], [type=file]')) return isPress;
  return target.isContentEditable || target.matches('input, textarea, select');
}
