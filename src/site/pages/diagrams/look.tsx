import { Check } from '../../ui/check.tsx';
import { TextField } from '../../ui/field.tsx';
import { SelectField } from '../../ui/select.tsx';
import { type Draft, PALETTES } from './draft.ts';
import { Linked } from './linked.tsx';

interface Props {
  draft: Draft;
  /** How many steps there are to mark. */
  steps: number;
  onEdit(changes: Partial<Draft>): void;
}

/** How the picture looks, on the page and wherever it is taken. */
export function Look({ draft, steps, onEdit }: Props) {
  const { caption, highlight = 0, palette, animated, loop } = draft;
  const earlier = Array.from({ length: steps - 1 }, (_, i) => [`step ${i + 1}`, `Step ${i + 1}`]);
  const marks = Object.fromEntries([['last', 'Last step'], ...earlier]);
  return (
    <div class="look">
      <TextField label="Caption" value={caption} onText={(caption) => onEdit({ caption })} />
      <SelectField
        label="Highlight"
        names={marks}
        value={`step ${highlight}` in marks ? `step ${highlight}` : 'last'}
        onChoose={(mark) => onEdit({ highlight: mark === 'last' ? undefined : Number(mark.split(' ')[1]) })}
      />
      <SelectField label="Palette" names={PALETTES} value={palette} onChoose={(palette) => onEdit({ palette })} />
      <div class="row">
        <Check checked={animated} onCheck={(animated) => onEdit({ animated })}>
          Animated
        </Check>
        <Check checked={loop} onCheck={(loop) => onEdit({ loop })}>
          Loop in exports
        </Check>
      </div>
      <Linked linked={draft.linked} onEdit={onEdit} />
    </div>
  );
}
