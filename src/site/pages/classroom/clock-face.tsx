import { type Clock, formatSeconds, secondsShown, timeUsed } from './clock.ts';
import { isNearlyUp, type Phase, phaseOf, type Round, secondsToStart } from './round.ts';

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
export function ClockFace({ round, clock, now }: Props) {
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
