import { THEME_NAMES } from '../../examples.ts';
import type { Draft } from '../../storage/drafts-collection.ts';
import { Field } from '../../ui/field.tsx';
import type { Replay } from './replay.ts';

interface Props {
  replay: Replay;
  drafts: Draft[];
  error?: string;
  onName(name: string): void;
  onDraft(id: string): void;
}

const DRAFT = 'draft:';

/** The themes that ship, the reader's drafts, and the file or link in use. */
export function ThemeField({ replay: { theme, own }, drafts, error, onName, onDraft }: Props) {
  const value = own?.recorded ? DRAFT + (own.draft ?? '') : theme;
  function choose(chosen: string) {
    if (chosen.startsWith(DRAFT)) onDraft(chosen.slice(DRAFT.length));
    else onName(chosen);
  }
  return (
    <Field label="Theme" error={error}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => choose(event.currentTarget.value)}>
          {THEME_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
          {own?.recorded && !drafts.some(({ id }) => id === own.draft) && (
            <option value={value} disabled>
              {own.recorded.title}
            </option>
          )}
          {drafts.length > 0 && (
            <optgroup label="Your drafts">
              {drafts.map(({ id, name }) => (
                <option key={id} value={DRAFT + id}>
                  {name}
                </option>
              ))}
            </optgroup>
          )}
        </select>
      )}
    </Field>
  );
}
