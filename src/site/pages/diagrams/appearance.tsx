import { useState } from 'preact/hooks';
import { quote } from '../../../error.ts';
import { Check, SelectField, TextField } from '../../ui/controls.tsx';
import { type Draft, PALETTES } from './draft.ts';
import { keysOf } from './snippets.ts';

interface Props {
  draft: Draft;
  /** How many steps there are to mark. */
  steps: number;
  onEdit(changes: Partial<Draft>): void;
}

/** How the picture looks, on the page and wherever it is taken. */
export function Appearance({ draft, steps, onEdit }: Props) {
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

/** What a link asks for that the page has no field for. It can be turned off, as an alt text may no longer be true. */
function Linked({ linked, onEdit }: { linked: Draft['linked']; onEdit(changes: Partial<Draft>): void }) {
  const [given] = useState(linked);
  const keys = Object.entries(keysOf(given)).map(([key, text]) => `${key} ${quote(text)}`);
  if (keys.length === 0) return null;
  return (
    <div class="row">
      <Check checked={linked === given} onCheck={(isKept) => onEdit({ linked: isKept ? given : {} })}>
        Keep the link’s {keys.join(', ')}
        {typeof given.width === 'string' && ' (a percentage is for the fence and the tag only)'}
      </Check>
    </div>
  );
}
