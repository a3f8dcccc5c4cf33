import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { exactValue } from '../../../../numbers/expression.ts';
import { formatFraction } from '../../../../numbers/fraction.ts';
import { type Play, playOf } from '../../../../numbers/play.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import { checkWorking, type Verdict } from '../../../../numbers/working/check-working.ts';
import { WorkingField } from '../../../puzzle/working-field.tsx';

interface Props {
  puzzle: Puzzle;
  text: string;
  onText(text: string): void;
  onSolve(play: Play): void;
  onEscape(): void;
}

/** The four cards, and a field for a whole expression. It is judged on Enter, so that half of one is not a fault. */
export function Typed({ puzzle, text, onText, onSolve, onEscape }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [verdict, setVerdict] = useState<Verdict>();
  useLayoutEffect(() => {
    const field = form.current?.querySelector('textarea');
    field?.focus();
    field?.setSelectionRange(text.length, text.length);
  }, []);

  function check(event: Event) {
    event.preventDefault();
    const judged = checkWorking(puzzle, form.current?.querySelector('textarea')?.value ?? text);
    if (judged.valid && judged.exact) onSolve(playOf(puzzle, judged.expression));
    else setVerdict(judged);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') onEscape();
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) check(event);
  }
  return (
    <form class="m24-typed" aria-label="Typed answer" ref={form} onSubmit={check} onKeyDown={onKeyDown}>
      <ul class="m24-cards" aria-label="Your numbers">
        {puzzle.tiles.map((tile, index) => (
          <li key={index}>{tile}</li>
        ))}
      </ul>
      <WorkingField
        label="Your expression"
        placeholder="Use + - * / and brackets, then Enter"
        text={text}
        verdict={verdict}
        onText={(typed) => {
          setVerdict(undefined);
          onText(typed);
        }}
      />
      <div role="status">
        {verdict?.valid && <p class="error">That makes {formatFraction(exactValue(verdict.expression))}, not 24.</p>}
      </div>
      <button type="submit" class="primary">
        Check
      </button>
    </form>
  );
}
