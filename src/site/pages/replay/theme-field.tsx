import { useMemo } from 'preact/hooks';
import { THEME_NAMES } from '../../code-files/examples.ts';
import type { Draft } from '../../storage/drafts-collection.ts';
import { linkTo } from '../../ui/address.ts';
import { Field } from '../../ui/controls.tsx';
import { FilePicker } from '../../ui/files.tsx';
import { queryOfCode } from './link.ts';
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

interface ThemeSourcesProps {
  own: OwnTheme | undefined;
  /** The name of what is being run. */
  running: string | undefined;
  /** What was last run, if it gave no theme. */
  failed: OwnTheme | undefined;
  onFiles(files: File[]): void;
}

/** The ways to a theme of one's own: its files, or the Studio. */
export function ThemeSources({ own, running, failed, onFiles }: ThemeSourcesProps) {
  const draft = (failed ?? own)?.draft;
  const query = draft ? { draft } : queryOfCode(failed ?? own);
  const label = failed ? 'Fix it in the Studio' : own ? 'Edit in the Studio' : 'Draw your own';
  return (
    <div class="theme-sources">
      <FilePicker accept=".ts,.js,.mts,.mjs,.py,.pyw" multiple onFiles={onFiles}>
        Open a theme
      </FilePicker>
      <span role="status" class="hint">
        {running !== undefined && 'Running…'}
      </span>
      {running === undefined && <a href={linkTo('/studio', query)}>{label}</a>}
    </div>
  );
}
