import type { ComponentChildren, ComponentProps, InputHTMLAttributes } from 'preact';
import { useId } from 'preact/hooks';
import { PLAYER_ICONS } from '../../player/player.ts';

const PATHS = {
  ...PLAYER_ICONS,
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  dice: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  save: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  settings: 'M4 7h7m6 0h3M4 17h3m6 0h7M14 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M10 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9.5a4 4 0 0 1 0 5M19 6.5a8 8 0 0 1 0 11',
  silent: 'M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5m0-5-5 5',
  grow: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4',
};

type IconName = keyof typeof PATHS;

/** Decoration: the button that holds it needs a name of its own. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={name in PLAYER_ICONS ? 'currentColor' : 'none'} />
    </svg>
  );
}

/** A button that submits no form unless its `type` says so. With only an icon, it needs an `aria-label`. */
export function Button({ icon, children, ...button }: ComponentProps<'button'> & { icon?: IconName }) {
  return (
    <button type="button" {...button}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A fault that belongs to no field, if there is one. */
export function Alert({ message }: { message: string | undefined }) {
  if (!message) return null;
  return (
    <p class="error" role="alert">
      {message}
    </p>
  );
}

interface Props {
  checked: boolean;
  onCheck(checked: boolean): void;
  children: ComponentChildren;
}

/** A checkbox with its label. */
export function Check({ checked, onCheck, children }: Props) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onCheck(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

interface FieldProps {
  label: string;
  error?: string;
  /** Spread what this is given onto the control, to tie it to the label and the message. */
  children(control: { id: string; 'aria-invalid': boolean; 'aria-describedby': string }): ComponentChildren;
}

/** A control with its label above it and its error message below. */
export function Field({ label, error, children }: FieldProps) {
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

interface TextProps extends InputProps, Omit<FieldProps, 'children'> {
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

interface SelectProps<Value extends string> {
  /** What each value is called. */
  names: Record<Value, string>;
  value: Value;
  onChoose(value: Value): void;
  /** For one that is in no `Field`. */
  'aria-label'?: string;
}

/** `Choices` as a list that drops down. */
export function Select<Value extends string>({ names, value, onChoose, ...control }: SelectProps<Value>) {
  return (
    <select {...control} value={value} onChange={(event) => onChoose(event.currentTarget.value as Value)}>
      {(Object.keys(names) as Value[]).map((choice) => (
        <option key={choice} value={choice}>
          {names[choice]}
        </option>
      ))}
    </select>
  );
}

type LabeledProps<Value extends string> = Omit<SelectProps<Value>, 'aria-label'> & { label: string };

export function SelectField<Value extends string>({ label, ...select }: LabeledProps<Value>) {
  return <Field label={label}>{(control) => <Select {...control} {...select} />}</Field>;
}

/** A few radio buttons, drawn as one bar. */
export function Choices<Value extends string>({ label, names, value, onChoose }: LabeledProps<Value>) {
  const group = useId();
  return (
    <fieldset class="choices picker boxed" aria-label={label}>
      {(Object.keys(names) as Value[]).map((choice) => (
        <label key={choice}>
          <input type="radio" name={group} checked={choice === value} onChange={() => onChoose(choice)} />
          {names[choice]}
        </label>
      ))}
    </fieldset>
  );
}
