import { useLayoutEffect, useRef } from 'preact/hooks';
import { Dealer } from '../../puzzle/dealer.tsx';
import { usePagePalette } from '../../puzzle/palettes.ts';
import { textOfPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { type Settings, useSettings } from '../../puzzle/settings.ts';
import { SettingsButton } from '../../puzzle/settings-dialog.tsx';
import { FailureAlert } from '../../puzzle/solver/use-solver.tsx';
import { SoundButton } from '../../puzzle/sound.tsx';
import type { Page } from '../../ui/address.ts';
import { fullLinkTo } from '../../ui/address.ts';
import { Button } from '../../ui/controls.tsx';
import { CopyLink } from '../../ui/copy.tsx';
import { Discussion } from './discussion.tsx';
import { ManualSetup } from './manual-setup.tsx';
import { isOver } from './round.ts';
import { FullScreenButton, Shortcuts } from './shortcuts.tsx';
import { Table } from './table.tsx';
import { useLesson } from './use-lesson.ts';
import { useMethod } from './use-method.ts';
import { WorksheetButton } from './worksheet/index.tsx';
import './classroom.css';
import './table.css';

const ClassroomPage: Page = ({ query }) => {
  const [settings, changeSettings] = useSettings();
  return settings ? <Classroom query={query} settings={settings} changeSettings={changeSettings} /> : null;
};

interface Props {
  query: URLSearchParams;
  settings: Settings;
  changeSettings(changes: Partial<Settings>): void;
}

function Classroom({ query, settings, changeSettings }: Props) {
  const lesson = useLesson(query, settings);
  const palette = usePagePalette(settings.palette);
  const { round, view } = lesson;
  const method = useMethod(round?.puzzle);
  const front = useRef<HTMLElement>(null);

  // Left on New deal, the focus would make Space deal again where a pause was meant.
  useLayoutEffect(() => {
    if (!round || view !== 'puzzle') return;
    front.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [round?.puzzle.tiles]);
  // The button that had the focus may have gone with the screen that it was on.
  useLayoutEffect(() => {
    if (round && document.activeElement === document.body) front.current?.focus({ preventScroll: true });
  }, [view, isOver(lesson.phase)]);

  return (
    <div class="classroom">
      <h1 class="unseen">Countdown for a classroom</h1>
      <section class="front" aria-label="The round" ref={front} tabIndex={-1}>
        {round && view !== 'puzzle' ? (
          <Discussion
            lesson={lesson}
            puzzle={round.puzzle}
            method={method}
            layout={settings.layout}
            palette={palette}
          />
        ) : (
          <Table lesson={lesson} seconds={settings.seconds} palette={palette} />
        )}
      </section>
      <FailureAlert failure={lesson.failure} />
      <div class="teacher-bar">
        <Dealer caption="Large numbers" large={lesson.large} onLarge={lesson.setLarge}>
          {lesson.round && (
            <Button icon="dice" class="play" onClick={lesson.deal}>
              {lesson.isSearching ? 'Dealing…' : 'New deal'}
            </Button>
          )}
          <Button onClick={() => lesson.setSettingUp(true)}>Manual setup</Button>
        </Dealer>
        <div class="teacher-tools">
          {/* The puzzle alone: the address may hold its answers too. */}
          <CopyLink link={round && (() => fullLinkTo('/classroom', { ...textOfPuzzle(round.puzzle) }))} />
          <WorksheetButton difficulty={lesson.difficulty} />
          <SettingsButton />
          <SoundButton />
          <FullScreenButton />
          <Shortcuts lesson={lesson} toggleSound={() => changeSettings({ sound: !settings.sound })} />
        </div>
      </div>
      <ManualSetup lesson={lesson} />
    </div>
  );
}

export default ClassroomPage;
