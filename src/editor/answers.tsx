import { useLayoutEffect, useRef } from 'preact/hooks';

export interface Dialog {
  /** The prompt of the `input()` that the run stopped at. */
  question?: string;
  /** The answers that it took. */
  taken: string[];
  /** The run is not yet over that has the newest answer. */
  isBusy: boolean;
  answer(text: string): void;
  restart(): void;
}

/** A Python program's question, and the way back to its first. */
export function Answers({ question, taken, isBusy, answer, restart }: Dialog) {
  const form = useRef<HTMLFormElement>(null);
  const field = useRef<HTMLInputElement>(null);
  // A question that an edit brings up leaves the cursor in the code.
  const wantsFocus = useRef(false);
  useLayoutEffect(() => {
    if (isBusy || !wantsFocus.current) return;
    wantsFocus.current = false;
    (field.current ?? form.current)?.focus();
  });
  if (question === undefined && taken.length === 0) return null;

  function submit(event: Event) {
    event.preventDefault();
    if (isBusy || !field.current) return;
    wantsFocus.current = true;
    answer(field.current.value);
    field.current.value = '';
  }
  function startOver() {
    wantsFocus.current = true;
    restart();
  }
  return (
    <form ref={form} class="answers card" aria-label="Your answers" aria-live="polite" tabIndex={-1} onSubmit={submit}>
      {question !== undefined && (
        <div class="row">
          <label>
            <span>{question.trim() || 'The program is waiting for a line of input.'}</span>
            <input ref={field} autocomplete="off" autocapitalize="off" />
          </label>
          <button type="submit" class="primary" aria-disabled={isBusy}>
            Answer
          </button>
        </div>
      )}
      {taken.length > 0 && (
        <div class="row">
          <button type="button" onClick={startOver}>
            Start again
          </button>
          <p class="hint">You answered {taken.map((text) => `“${text}”`).join(', ')}.</p>
        </div>
      )}
    </form>
  );
}
