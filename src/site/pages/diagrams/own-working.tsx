import type { Verdict } from '../../../numbers/working/check-working.ts';
import { WorkingField } from '../../puzzle/working-field.tsx';
import type { Draft } from './draft.ts';

interface Props {
  draft: Draft;
  verdict?: Verdict;
  onText(text: string): void;
}

/** The reader's working, and how near it comes. */
export function OwnWorking({ draft, verdict, onText }: Props) {
  return (
    <div class="own">
      <WorkingField label="Working" text={draft.working} verdict={verdict} onText={onText} />
      <p class="hint" role="status">
        {remarkOn(verdict)}
      </p>
    </div>
  );
}

function remarkOn(verdict?: Verdict): string {
  if (!verdict) return 'Join the tiles with + − × ÷ and brackets, or write a step on each line. * and / work too.';
  if (!verdict.valid) return '';
  return verdict.exact ? 'That is the target.' : 'That is legal, but it is not the target.';
}
