import { Check } from '../../ui/check.tsx';
import { Field, TextField } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';
import { type Draft, PALETTES } from './draft.ts';

/** How the picture looks, on the page and wherever it is taken. */
export function Look({ draft, onEdit }: { draft: Draft; onEdit(changes: Partial<Draft>): void }) {
  const { caption, palette, animated, loop } = draft;
  return (
    <div class="look">
      <TextField label="Caption" value={caption} onText={(caption) => onEdit({ caption })} />
      <Field label="Palette">
        {(control) => (
          <Select {...control} names={PALETTES} value={palette} onChoose={(palette) => onEdit({ palette })} />
        )}
      </Field>
      <div class="row">
        <Check checked={animated} onCheck={(animated) => onEdit({ animated })}>
          Animated
        </Check>
        <Check checked={loop} onCheck={(loop) => onEdit({ loop })}>
          Loop in exports
        </Check>
      </div>
    </div>
  );
}
