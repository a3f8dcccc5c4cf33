import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  label: string;
  /** What each value is called. */
  names: Record<Value, string>;
  value: Value;
  onChoose(value: Value): void;
}

/** A few radio buttons, drawn as one bar. */
export function Choices<Value extends string>({ label, names, value, onChoose }: Props<Value>) {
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
