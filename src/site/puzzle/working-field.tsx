import type { Verdict } from '../../numbers/working/check-working.ts';
import { Field } from '../ui/controls.tsx';
import './working-field.css';

interface Props {
  label: string;
  text: string;
  /** What `checkWorking` says of the text. Without one, nothing is marked. */
  verdict?: Verdict;
  placeholder?: string;
  onText(text: string): void;
}

/** A typed working, with a fault's place marked in the text and its message below. It grows with the text. */
export function WorkingField({ label, text, verdict, placeholder, onText }: Props) {
  const fault = verdict?.valid === false ? verdict : undefined;
  const { from, to } = fault ?? { from: 0, to: 0 };
  return (
    <Field label={label} error={fault?.message}>
      {(control) => (
        <div class="working">
          {/* A textarea cannot style part of its text, so the mark is on a copy that lies behind it. */}
          <div aria-hidden="true">
            {text.slice(0, from)}
            {fault && <mark>{text.slice(from, to)}</mark>}
            {`${text.slice(to)} `}
          </div>
          <textarea
            {...control}
            value={text}
            placeholder={placeholder}
            rows={2}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            onInput={(event) => onText(event.currentTarget.value)}
          />
        </div>
      )}
    </Field>
  );
}
