import type { ComponentChildren, InputHTMLAttributes } from 'preact';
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

type InputProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  'inputMode' | 'enterkeyhint' | 'placeholder' | 'maxLength' | 'disabled' | 'onBlur'
>;

interface TextProps extends InputProps, Omit<Props, 'children'> {
  value: string | number;
  onText(text: string): void;
  /** Goes beside the box. */
  children?: ComponentChildren;
}

/** A field for one line of text. */
export function TextField({ label, error, onText, children, ...input }: TextProps) {
  return (
    <Field label={label} error={error}>
      {(control) => (
        <>
          <input {...control} {...input} autocomplete="off" onInput={(event) => onText(event.currentTarget.value)} />
          {children}
        </>
      )}
    </Field>
  );
}
