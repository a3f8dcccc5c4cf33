import { useMemo } from 'preact/hooks';
import { drawDeal } from '../../../diagrams/deal.ts';
import type { Palette } from '../../../drawing/palette.ts';
import { Icon } from '../../ui/icon.tsx';
import { FROM_START, STILL, Stage } from '../../ui/player/stage.tsx';
import { clockOf } from './clock.ts';
import { ClockFace } from './clock-face.tsx';
import { VIEWS } from './place.ts';
import { isOver } from './round.ts';
import type { Lesson } from './use-lesson.ts';

const EXAMPLE = { tiles: [25, 50, 75, 100, 3, 6], target: 952 };

/** The deal, and beside it the clock with what can be done next. */
export function Table({ lesson, seconds, palette }: { lesson: Lesson; seconds: number | null; palette: Palette }) {
  const { round, phase, now } = lesson;
  const drawing = useMemo(() => drawDeal(round?.puzzle ?? EXAMPLE), [round?.puzzle]);
  return (
    <div class="deal-table">
      <div class="frame">
        {!round && <p class="tag">Example</p>}
        <div class="deal">
          <Stage drawing={drawing} cue={!round || phase === 'dealing' ? FROM_START : STILL} palette={palette} />
        </div>
        <p class="rules">Use + − × ÷ and each tile at most once. Every step is a positive whole number.</p>
      </div>
      <div class="clock-side">
        <ClockFace round={round} clock={round?.clock ?? clockOf(seconds)} now={now} />
        <Actions lesson={lesson} />
      </div>
    </div>
  );
}

// The keys keep these apart, so that Show answers never inherits the focus from Pause as the time runs out.
function Actions({ lesson }: { lesson: Lesson }) {
  const { phase } = lesson;
  if (!phase) {
    return (
      <div class="actions" key="before">
        <button type="button" class="primary wide" onClick={lesson.deal}>
          <Icon name="dice" />
          {lesson.isSearching ? 'Dealing…' : 'Deal'}
        </button>
      </div>
    );
  }
  if (!isOver(phase)) {
    return (
      <div class="actions" key="during">
        <button type="button" class="primary" onClick={lesson.startOrPause}>
          <Icon name={phase === 'running' ? 'pause' : 'play'} />
          {phase === 'running' ? 'Pause' : phase === 'paused' ? 'Resume' : 'Start'}
        </button>
        <button type="button" onClick={lesson.finish}>
          Finish now
        </button>
      </div>
    );
  }
  return (
    <div class="actions after" key="after">
      <button type="button" class="primary wide" onClick={() => lesson.open('answers')}>
        Show answers
      </button>
      {(['walkthrough', 'explore', 'validate'] as const).map((view) => (
        <button key={view} type="button" onClick={() => lesson.open(view)}>
          {VIEWS[view]}
        </button>
      ))}
      <button type="button" onClick={lesson.restart}>
        Restart clock
      </button>
    </div>
  );
}
