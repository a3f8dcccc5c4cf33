import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../../ui/icon.tsx';
import { useEvent } from '../../../ui/use-event.ts';

/** A button that unfolds a list of others. It folds on a choice, on Escape, and when the reader turns elsewhere. */
export function Menu({ label, children }: { label: string; children: ComponentChildren }) {
  const menu = useRef<HTMLDetailsElement>(null);
  useEvent(window, ['click', 'keydown', 'focusin'], (event) => {
    const details = menu.current;
    if (!details?.open) return;
    const target = event.target as Element;
    const isInside = event.composedPath().includes(details);
    const isChosen = event.type === 'click' && isInside && target.closest('.menu > div > button');
    const isDone = isChosen || (event as KeyboardEvent).key === 'Escape';
    if (isDone || !isInside) details.open = false;
    if (isDone) details.querySelector('summary')?.focus();
  });
  return (
    <details class="menu" ref={menu}>
      <summary class="button">
        {label}
        <Icon name="next" />
      </summary>
      <div class="card">{children}</div>
    </details>
  );
}
