import { useLayoutEffect } from 'preact/hooks';

/** What each key does, by its `KeyboardEvent.key` in small letters. */
export type Keys = Record<string, () => void>;

/** Runs the key's action, unless the control in focus has its own use for that key. */
export function pressKey(keys: Keys, event: KeyboardEvent): void {
  const action = keys[event.key?.toLowerCase()];
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
  event.preventDefault();
  action();
}

/** Keys that work anywhere on the page. */
export function usePageKeys(keys: Keys): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => pressKey(keys, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}

function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('[type=range]')) return false;
  if (target.matches('[type=radio]')) return key === ' ' || key.startsWith('Arrow');
  if (target.matches('button, summary, [type=checkbox], [type=file]')) return key === ' ';
  return target.isContentEditable || target.matches('input, textarea, select');
}
