import type { ComponentChildren } from 'preact';
import { freshSeed } from '../../../../random.ts';
import { DIFFICULTY_NAMES } from '../../../puzzle/choice-names.ts';
import { Check } from '../../../ui/check.tsx';
import { Field, TextField } from '../../../ui/field.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { Faults, Form, TextKey } from './form.ts';

const MENUS = {
  level: Object.entries(DIFFICULTY_NAMES),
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
    <TextField
      label={label}
      error={faults[key]}
      value={form[key]}
      inputMode={key === 'title' || key === 'seed' ? 'text' : 'numeric'}
      onText={(typed) => onChange({ [key]: typed })}
    >
      {beside}
    </TextField>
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
      <Check checked={form.lines} onCheck={(lines) => onChange({ lines })}>
        Working lines
      </Check>
      {text('seed', 'Seed', newSheet)}
    </>
  );
}
