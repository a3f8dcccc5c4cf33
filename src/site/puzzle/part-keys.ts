import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Keys, pressKey } from '../ui/keys.ts';

/** Keys that work anywhere on the page, ahead of the page's own, unless the part is hidden or behind a dialog. */
export function usePartKeys(part: RefObject<HTMLElement | null>, keysFor: (focused: Element) => Keys): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const dialog = [...document.querySelectorAll('dialog:modal')].at(-1);
      if (!part.current?.getClientRects().length || (dialog && !dialog.contains(part.current))) return;
      pressKey(keysFor(document.activeElement ?? document.body), event);
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  });
}
