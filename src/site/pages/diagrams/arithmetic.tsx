import type { Fault } from '../../../numbers/working/fault.ts';
import { WorkingField } from '../../puzzle/working-field.tsx';

interface Props {
  text: string;
  fault?: Fault;
  onText(text: string): void;
}

/** The reader's expression, with any fault marked at its place. */
export function Arithmetic({ text, fault, onText }: Props) {
  return (
    <div class="own">
      <WorkingField label="Expression" text={text} verdict={fault && { valid: false, ...fault }} onText={onText} />
      <p class="hint">
        Use + − × ÷ and brackets, or * and /. Type a power as 2^3, a fraction as 3/4 and a mixed number as 1&nbsp;1/2.
      </p>
    </div>
  );
}
