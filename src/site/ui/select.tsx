import { Field } from './field.tsx';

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

export function SelectField<Value extends string>({ label, ...select }: SelectProps<Value> & { label: string }) {
  return <Field label={label}>{(control) => <Select {...control} {...select} />}</Field>;
}
