import { useState } from 'preact/hooks';
import { PuzzleFields, readPuzzle, textOfPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { damagedLink } from '../../ui/link-reader.ts';
import type { Lesson } from './use-lesson.ts';

/** Typed tiles and target. What was typed is kept until it is played, and a damaged link is mended here. */
export function ManualSetup({ lesson }: { lesson: Lesson }) {
  const [isMending, setMending] = useState(lesson.isSettingUp);
  const [typed, setTyped] = useState(isMending ? lesson.linkText : undefined);
  const [isChecked, setChecked] = useState(isMending);
  const text = typed ?? (lesson.round ? textOfPuzzle(lesson.round.puzzle) : { tiles: '', target: '' });
  const { puzzle, faults } = readPuzzle(text, 'countdown');

  function submit(event: Event) {
    event.preventDefault();
    setChecked(!puzzle);
    if (!puzzle) return;
    setTyped(undefined);
    setMending(false);
    lesson.play(puzzle);
  }
  return (
    <Dialog title="Manual setup" open={lesson.isSettingUp} onClose={() => lesson.setSettingUp(false)}>
      <form class="manual-setup" onSubmit={submit}>
        <p>
          {isMending
            ? damagedLink('Correct the puzzle here, or close this and deal another.')
            : 'Type up to seven tiles, with spaces between them, and the target.'}
        </p>
        <PuzzleFields text={text} faults={isChecked ? faults : {}} onText={setTyped} />
        <button type="submit" class="primary">
          Play this puzzle
        </button>
      </form>
    </Dialog>
  );
}
