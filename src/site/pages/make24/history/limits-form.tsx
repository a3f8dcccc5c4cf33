import { useState } from 'preact/hooks';
import { TextField } from '../../../ui/field.tsx';
import type { Limits } from '../records/collections.ts';
import { type LimitsText, readLimits } from './read-limits.ts';

const LABELS: LimitsText = { quick: 'Quick: up to, in seconds', steady: 'Steady: up to, in seconds' };

/** The two times that part quick from steady and steady from slow. */
export function LimitsForm({ limits, onLimits }: { limits: Limits; onLimits(limits: Limits): void }) {
  const [text, setText] = useState<LimitsText>({ quick: String(limits.quick), steady: String(limits.steady) });
  const [isChecked, setChecked] = useState(false);
  const read = readLimits(text);
  function submit(event: Event) {
    event.preventDefault();
    if (read.limits) onLimits(read.limits);
    else setChecked(true);
  }
  return (
    <form class="stack" onSubmit={submit}>
      {(['quick', 'steady'] as const).map((key) => (
        <TextField
          key={key}
          label={LABELS[key]}
          error={isChecked ? read.faults[key] : undefined}
          value={text[key]}
          inputMode="numeric"
          onText={(value) => setText((old) => ({ ...old, [key]: value }))}
        />
      ))}
      <p class="hint">Any longer game is slow. The limits hold for both modes.</p>
      <button type="submit" class="primary">
        Set limits
      </button>
    </form>
  );
}
