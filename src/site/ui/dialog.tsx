import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import './dialog.css';

interface Props {
  title: string;
  open: boolean;
  onClose(): void;
  /** For a dialog that needs a size of its own. */
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog. Escape closes it, and the focus goes back to where it was. */
export function Dialog({ title, open, onClose, class: extra = '', children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    if (open) element.current?.showModal();
    else element.current?.close();
  }, [open]);
  return (
    <dialog
      ref={element}
      class={`dialog ${extra}`}
      aria-labelledby={id}
      // The event comes late, and by then the dialog may have been opened again.
      onClose={(event) => open && !event.currentTarget.open && onClose()}
      // The page behind has shortcuts of its own.
      onKeyDown={(event) => open && event.stopPropagation()}
    >
      {open && (
        <>
          <div class="dialog-title">
            <h2 id={id}>{title}</h2>
            <button type="button" onClick={onClose}>
              Close
            </button>
          </div>
          {children}
        </>
      )}
    </dialog>
  );
}
