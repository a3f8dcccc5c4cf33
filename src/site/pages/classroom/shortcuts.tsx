import { useState } from 'preact/hooks';
import { WALKTHROUGH_KEYS } from '../../puzzle/walkthrough.tsx';
import { notify } from '../../ui/announcements.tsx';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { usePageKeys } from '../../ui/keys.ts';
import { useEvent } from '../../ui/use-event.ts';
import { isOver } from './round.ts';
import type { Lesson } from './use-lesson.ts';

type Shortcut = [key: string, does: string, action: () => void];

/** The tile pad and the walkthrough listen for these themselves. */
const PART_KEYS = {
  'In Validate': [
    ['0–9', 'A number'],
    ['+ - * /', 'A sign'],
    ['Enter', 'Equals'],
    ['Backspace', 'Undo'],
  ],
  'In a walkthrough': WALKTHROUGH_KEYS,
};

/** The page's keys, and the button and dialog that list them. */
export function Shortcuts({ lesson, toggleSound }: { lesson: Lesson; toggleSound(): void }) {
  const [isOpen, setOpen] = useState(false);
  const groups: Record<string, Shortcut[]> = {
    'At any time': [
      ['D', 'Deal', lesson.deal],
      ['Space', 'Start, pause or resume', lesson.round ? lesson.startOrPause : lesson.deal],
      ['T', 'Time’s up: finish now', lesson.finish],
      ['M', 'Manual setup', () => lesson.setSettingUp(true)],
      ['F', 'Full screen', toggleFullScreen],
      ['Q', 'Quiet: sound off or on', toggleSound],
      ['?', 'This list', () => setOpen(true)],
    ],
    'After the round': [
      ['A', 'Show answers', () => lesson.open('answers')],
      ['V', 'Validate', () => lesson.open('validate')],
      ['W', 'Walkthrough', () => lesson.open('walkthrough')],
      ['E', 'Explore', () => lesson.open('explore')],
      ['C', 'Back to the puzzle and clock', () => lesson.open('puzzle')],
    ],
  };
  const keys = Object.values(groups)
    .flat()
    // Once the clock has no use for Space, it is left to whatever is on show.
    .filter(([key]) => key !== 'Space' || !isOver(lesson.phase))
    .map(([key, , action]) => [
      key === 'Space' ? ' ' : key.toLowerCase(),
      () => document.querySelector('dialog[open]') || action(),
    ]);
  usePageKeys(Object.fromEntries(keys));

  return (
    <>
      <Button class="keys-button" aria-haspopup="dialog" title="Keyboard shortcuts (?)" onClick={() => setOpen(true)}>
        Shortcuts
      </Button>
      <Dialog title="Keyboard shortcuts" open={isOpen} onClose={() => setOpen(false)}>
        <div class="shortcuts">
          {Object.entries({ ...groups, ...PART_KEYS }).map(([title, shortcuts]) => (
            <div key={title}>
              <h3>{title}</h3>
              <dl>
                {shortcuts.map(([key, does]) => (
                  <div key={key}>
                    <dt>
                      <kbd>{key}</kbd>
                    </dt>
                    <dd>{does}</dd>
                  </div>
                ))}
              </dl>
            </div>
          ))}
        </div>
      </Dialog>
    </>
  );
}

/** Not shown in a browser that has no full screen. */
export function FullScreenButton() {
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useEvent(document, ['fullscreenchange'], () => setFull(Boolean(document.fullscreenElement)));
  if (!document.fullscreenEnabled) return null;
  return (
    <Button
      icon={isFull ? 'shrink' : 'grow'}
      class="round"
      aria-label="Full screen"
      aria-pressed={isFull}
      title={isFull ? 'Leave full screen' : 'Full screen'}
      onClick={toggleFullScreen}
    />
  );
}

/** What the button does, for a page's shortcut. */
function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => notify('This browser did not allow full screen.'));
}
