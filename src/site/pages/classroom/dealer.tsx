import { LARGE_NAMES } from '../../puzzle/choice-names.ts';
import { Choices } from '../../ui/choices.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Lesson } from './use-lesson.ts';

/** What the next deal is made of. */
export function Dealer({ lesson }: { lesson: Lesson }) {
  return (
    <div class="dealer">
      <div class="large">
        <span aria-hidden="true">Large numbers</span>
        <Choices
          label="Large numbers"
          names={LARGE_NAMES}
          value={String(lesson.large ?? 'any')}
          onChoose={(choice) => lesson.setLarge(choice === 'any' ? undefined : Number(choice))}
        />
      </div>
      {lesson.round && (
        <button type="button" class="play" onClick={lesson.deal}>
          <Icon name="dice" />
          {lesson.isSearching ? 'Dealing…' : 'New deal'}
        </button>
      )}
      <button type="button" onClick={() => lesson.setSettingUp(true)}>
        Manual setup
      </button>
    </div>
  );
}
