import { useState } from 'preact/hooks';
import { CODE_ENDING, keptEnding, LONGEST_NAME } from '../../../code-files/code-file.ts';

/** Renames a draft. A Python one keeps its `.py`, and so its language, unless another ending is typed. */
export function NameField({ name, onName }: { name: string; onName(name: string): void }) {
  const [typed, setTyped] = useState<string>();
  const ending = keptEnding(name);
  const nameFor = (text: string) =>
    CODE_ENDING.test(text) ? text : text.slice(0, LONGEST_NAME - ending.length) + ending;
  const text = typed !== undefined && nameFor(typed) === name ? typed : name;
  return (
    <input
      aria-label="Draft name"
      title="Type here to rename this draft"
      value={text}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onName(nameFor(value));
      }}
      onBlur={() => {
        setTyped(undefined);
        if (!text.trim()) onName(nameFor('Untitled'));
      }}
    />
  );
}
