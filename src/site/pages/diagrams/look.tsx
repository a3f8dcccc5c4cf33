import { Field } from '../../ui/field.tsx';
import { type Draft, PALETTES } from './draft.ts';

/** How the picture looks, on the page and wherever it is taken. */
export function Look({ draft, onEdit }: { draft: Draft; onEdit(changes: Partial<Draft>): void }) {
  const { caption, palette, animated, loop } = draft;
  return (
    <div class="look">
      <Field label="Caption">
        {(control) => (
          <input
            {...control}
            value={caption}
            autocomplete="off"
            onInput={(event) => onEdit({ caption: event.currentTarget.value })}
          />
        )}
      </Field>
      <Field label="Palette">
        {(control) => (
          <select
            {...control}
            value={palette}
            onChange={(event) => onEdit({ palette: event.currentTarget.value as Draft['palette'] })}
          >
            {Object.entries(PALETTES).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Field>
      <div class="row">
        <label class="check">
          <input type="checkbox" checked={animated} onChange={() => onEdit({ animated: !animated })} />
          Animated
        </label>
        <label class="check">
          <input type="checkbox" checked={loop} onChange={() => onEdit({ loop: !loop })} />
          Loop in exports
        </label>
      </div>
    </div>
  );
}
