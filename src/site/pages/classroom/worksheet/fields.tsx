import type { ComponentChildren } from 'preact';
import { freshSeed } from '../../../../random.ts';
import { Field } from '../../../ui/field.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { Faults, Form, TextKey } from './form.ts';

const MENUS = {
  level: Object.entries({ easy: 'Easy', medium: 'Medium', hard: 'Hard', custom: 'Custom' }),
  large: [['', 'Any'], ...['0', '1', '2', '3', '4'].map((count) => [count, count])],
  answers: Object.entries({ page: 'On their own page', under: 'Under each puzzle', none: 'None' }),
  paper: Object.entries({ a4: 'A4', letter: 'Letter' }),
};

interface Props {
  form: Form;
  faults: Faults;
  onChange(changes: Partial<Form>): void;
}

export function Fields({ form, faults, onChange }: Props) {
  const text = (key: TextKey, label: string, beside?: ComponentChildren) => (
    <Field label={label} error={faults[key]}>
      {(control) => (
        <>
          <input
            {...control}
            value={form[key]}
            inputMode={key === 'title' || key === 'seed' ? 'text' : 'numeric'}
            autocomplete="off"
            onInput={(event) => onChange({ [key]: event.currentTarget.value })}
          />
          {beside}
        </>
      )}
    </Field>
  );
  const menu = (key: keyof typeof MENUS, label: string) => (
    <Field label={label}>
      {(control) => (
        <select {...control} value={form[key]} onChange={(event) => onChange({ [key]: event.currentTarget.value })}>
          {MENUS[key].map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
  const newSheet = (
    <button type="button" onClick={() => onChange({ seed: String(freshSeed()) })}>
      <Icon name="dice" /> New sheet
    </button>
  );
  return (
    <>
      {text('title', 'Title')}
      <div class="pair">
        {text('count', 'Number of puzzles')}
        {menu('level', 'Difficulty')}
      </div>
      {form.level === 'custom' && (
        <div class="pair">
          {text('min', 'Lowest target')}
          {text('max', 'Highest target')}
        </div>
      )}
      <div class="pair">
        {menu('large', 'Large numbers')}
        {menu('paper', 'Paper')}
      </div>
      {menu('answers', 'Answers')}
      <label class="check">
        <input type="checkbox" checked={form.lines} onChange={() => onChange({ lines: !form.lines })} />
        Working lines
      </label>
      {text('seed', 'Seed', newSheet)}
    </>
  );
}
