import { useMemo } from 'preact/hooks';
import { THEME_NAMES } from '../../examples.ts';
import type { Draft } from '../../storage/drafts-collection.ts';
import { Field } from '../../ui/field.tsx';
import { LINKED, type OwnTheme, type Replay } from './replay.ts';

interface Props {
  replay: Replay;
  drafts: Draft[];
  error?: string;
  onTheme(changes: Partial<Replay>): void;
  onDraft(id: string): void;
}

const DRAFT = 'draft:';

/** A file that is dropped again takes the place of its earlier self, and so does a link's code once it has run. */
function keyOf({ draft, name, recorded }: OwnTheme): string {
  if (draft) return DRAFT + draft;
  return name === LINKED ? name : `file:${name}:${recorded?.title}`;
}

/** The themes that ship, each file or link of this visit, and the reader's drafts. */
export function ThemeField({ replay: { theme, own }, drafts, error, onTheme, onDraft }: Props) {
  const met = useMemo(() => new Map<string, OwnTheme>(), []);
  if (own?.files) met.set(keyOf(own), own);
  const others = [...met].filter(([, { draft }]) => !drafts.some(({ id }) => id === draft));
  const value = own?.files ? keyOf(own) : theme;
  function choose(chosen: string) {
    const other = others.find(([key]) => key === chosen);
    if (other) onTheme({ own: other[1] });
    else if (chosen.startsWith(DRAFT)) onDraft(chosen.slice(DRAFT.length));
    else onTheme({ theme: chosen, own: undefined });
  }
  return (
    <Field label="Theme" error={error}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => choose(event.currentTarget.value)}>
          {THEME_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
          {others.map(([key, { recorded }]) => (
            <option key={key} value={key}>
              {recorded?.title ?? 'Linked, not run'}
            </option>
          ))}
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
