import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  error?: string;
  /** Spread what this is given onto the control, to tie it to the label and the message. */
  children(control: { id: string; 'aria-invalid': boolean; 'aria-describedby': string }): ComponentChildren;
}

/** A control with its label above it and its error message below. */
export function Field({ label, error, children }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">{children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-error` })}</div>
      <div id={`${id}-error`} role="alert">
        {error && <p class="error">{error}</p>}
      </div>
    </div>
  );
}
