import { useState } from 'preact/hooks';
import { quote } from '../../../error.ts';
import { Check } from '../../ui/check.tsx';
import type { Draft } from './draft.ts';
import { keysOf } from './snippets.ts';

/** What a link asks for that the page has no field for. It can be turned off, as an alt text may no longer be true. */
export function Linked({ linked, onEdit }: { linked: Draft['linked']; onEdit(changes: Partial<Draft>): void }) {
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
