import { formatExpression } from '../../../numbers/expression.ts';
import type { Solution } from '../../../numbers/solve.ts';
import { Button, TextField } from '../../ui/controls.tsx';

/** A puzzle can have many thousands, so the list holds one page of them. */
const PAGE = 100;

interface Props {
  /** Undefined while they are being found. */
  solutions?: readonly Solution[];
  /** The solution's number as it is typed, and the one that is on show. */
  text: string;
  chosen: number;
  error?: string;
  onText(text: string): void;
}

/** Browses the solutions: one by one, by number, or from a list. */
export function Solutions({ solutions, text, chosen, error, onText }: Props) {
  const count = solutions?.length ?? 0;
  const before = Math.floor((chosen - 1) / PAGE) * PAGE;
  const go = (by: number) => onText(String(((chosen - 1 + by + count) % count) + 1));
  return (
    <fieldset class="solutions" aria-label="Solutions" aria-busy={!solutions} disabled={count === 0}>
      <TextField label="Solution" error={error} value={text} inputMode="numeric" onText={onText}>
        <output>{solutions ? `of ${count.toLocaleString('en')}` : 'Solving…'}</output>
        <Button icon="previous" aria-label="Previous solution" onClick={() => go(-1)} />
        <Button icon="next" aria-label="Next solution" onClick={() => go(1)} />
      </TextField>
      <select size={3} aria-label="List of solutions" value={chosen} onChange={(e) => onText(e.currentTarget.value)}>
        {before > 0 && <option value={before}>Earlier solutions…</option>}
        {solutions?.slice(before, before + PAGE).map(({ expression, value }, index) => (
          <option key={before + index} value={before + index + 1}>
            {`${before + index + 1}.\u2002${formatExpression(expression)} = ${value}`}
          </option>
        ))}
        {before + PAGE < count && <option value={before + PAGE + 1}>Later solutions…</option>}
      </select>
    </fieldset>
  );
}
