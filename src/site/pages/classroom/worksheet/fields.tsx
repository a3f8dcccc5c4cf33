import type { ComponentChildren } from 'preact';
import { freshSeed } from '../../../../random.ts';
import { LARGE_NAMES } from '../../../puzzle/dealer.tsx';
import { DIFFICULTY_NAMES } from '../../../puzzle/settings.ts';
import { Button, Check, SelectField, TextField } from '../../../ui/controls.tsx';
import type { Faults, Form, TextKey } from './form.ts';

const MENUS = {
  level: DIFFICULTY_NAMES,
  large: LARGE_NAMES,
  answers: { page: 'On their own page', under: 'Under each puzzle', none: 'None' },
  paper: { a4: 'A4', letter: 'Letter' },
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
    <SelectField<string>
      label={label}
      names={MENUS[key]}
      value={form[key]}
      onChoose={(value) => onChange({ [key]: value })}
    />
  );
  const newSheet = (
    <Button icon="dice" onClick={() => onChange({ seed: String(freshSeed()) })}>
      New sheet
    </Button>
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
