import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls.tsx';
import './dialog.css';

interface Props {
  title: string;
  open: boolean;
  onClose(): void;
  /** For a dialog that needs a size of its own. */
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog. One that opens on a form is ready for typing. Escape closes it, and gives the focus back. */
export function Dialog({ title, open, onClose, class: extra = '', children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    if (!open) return dialog.close();
    dialog.showModal();
    // The browser would choose Close, which the first space that is typed would press.
    const first = dialog.querySelector<HTMLElement>('form :is(input, select, button)');
    (first?.matches('input, select') ? first : dialog).focus();
    if (first instanceof HTMLInputElement) first.select();
  }, [open]);
  return (
    <dialog
      ref={element}
      class={`dialog ${extra}`}
      aria-labelledby={id}
      tabIndex={-1}
      // The event comes late, and by then the dialog may have been opened again.
      onClose={(event) => open && !event.currentTarget.open && onClose()}
      // The page behind has shortcuts of its own. It gets them back as soon as Escape is pressed, before `open` changes.
      onKeyDown={(event) => event.currentTarget.open && event.stopPropagation()}
    >
      {open && (
        <>
          <div class="dialog-title">
            <h2 id={id}>{title}</h2>
            <Button onClick={onClose}>Close</Button>
          </div>
          {children}
        </>
      )}
    </dialog>
  );
}
