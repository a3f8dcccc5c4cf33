import type { Palette } from '../../../drawing/palette.ts';
import { DealPicture } from '../../puzzle/pictures.tsx';
import { Button } from '../../ui/controls.tsx';
import { FROM_START, STILL } from '../../ui/player/stage.tsx';
import { VIEWS } from './place.ts';
import {
  type Clock,
  clockOf,
  formatSeconds,
  isNearlyUp,
  isOver,
  type Phase,
  phaseOf,
  type Round,
  secondsShown,
  secondsToStart,
  timeUsed,
} from './round.ts';
import type { Lesson } from './use-lesson.ts';

const EXAMPLE = { tiles: [25, 50, 75, 100, 3, 6], target: 952 };

/** The deal, and beside it the clock with what can be done next. */
export function Table({ lesson, seconds, palette }: { lesson: Lesson; seconds: number | null; palette: Palette }) {
  const { round, phase, now } = lesson;
  return (
    <div class="deal-table">
      <div class="frame">
        {!round && <p class="tag">Example</p>}
        <div class="deal">
          <DealPicture
            puzzle={round?.puzzle ?? EXAMPLE}
            cue={!round || phase === 'dealing' ? FROM_START : STILL}
            palette={palette}
          />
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
        <Button icon="dice" class="primary wide" onClick={lesson.deal}>
          {lesson.isSearching ? 'Dealing…' : 'Deal'}
        </Button>
      </div>
    );
  }
  if (!isOver(phase)) {
    return (
      <div class="actions" key="during">
        <Button icon={phase === 'running' ? 'pause' : 'play'} class="primary" onClick={lesson.startOrPause}>
          {phase === 'running' ? 'Pause' : phase === 'paused' ? 'Resume' : 'Start'}
        </Button>
        <Button onClick={lesson.finish}>Finish now</Button>
      </div>
    );
  }
  return (
    <div class="actions after" key="after">
      <Button class="primary wide" onClick={() => lesson.open('answers')}>
        Show answers
      </Button>
      {(['walkthrough', 'explore', 'validate'] as const).map((view) => (
        <Button key={view} onClick={() => lesson.open(view)}>
          {VIEWS[view]}
        </Button>
      ))}
      <Button onClick={lesson.restart}>Restart clock</Button>
    </div>
  );
}

const CAPTIONS: Record<Phase, string> = {
  dealing: 'Dealing',
  review: 'Take a look',
  'count-in': 'Get ready',
  waiting: 'Ready',
  running: '',
  paused: 'Paused',
  'time-up': 'Time’s up',
  finished: 'Finished',
};

const MINUTE = 60_000;

interface Props {
  /** Before the first round, the face shows the clock that it will have. */
  round?: Round;
  clock: Clock;
  now: number;
}

/** A ring that empties as the time goes. With no limit, it fills once a minute. */
function ClockFace({ round, clock, now }: Props) {
  const phase = round ? phaseOf(round, now) : 'waiting';
  const used = timeUsed(clock, now);
  const share = clock.limit === null ? (used % MINUTE) / MINUTE : 1 - used / clock.limit;
  const digits = formatSeconds(round && phase === 'count-in' ? secondsToStart(round, now) : secondsShown(clock, now));
  const caption = CAPTIONS[phase] || (clock.limit === null ? 'No limit' : 'Time left');
  return (
    <div class="clock-face" role="timer" aria-label="Clock" data-phase={phase}>
      <svg viewBox="-50 -50 100 100" class={round && isNearlyUp(round, now) ? 'nearly-up' : undefined} role="none">
        <circle class="dial" r="45" />
        <circle
          class="ring"
          r="45"
          pathLength="1"
          stroke-dasharray={share < 1 ? `${share} 1` : 'none'}
          transform="rotate(-90)"
        />
        <text class="digits" y="8" font-size={Math.min(44, 116 / digits.length)}>
          {digits}
        </text>
        <text class="caption" y="24">
          {caption}
        </text>
      </svg>
    </div>
  );
}
