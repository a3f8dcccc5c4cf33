import { useState } from 'preact/hooks';
import { duration } from '../../../drawing/frame.ts';
import type { Drawing } from '../../../drawing/scene.ts';
import type { Player } from '../../../player/player.ts';
import { Icon } from '../icon.tsx';
import { type Keys, pressKey, usePageKeys } from '../keys.ts';
import { stepAt, usePlayerValue } from './steps.ts';

export const RATES = [0.25, 0.5, 1, 2, 4, 8, 16];
const NOTCHES = 1000;

interface Props {
  player: Player | undefined;
  drawing: Drawing;
  /** What one marker is called, such as "Move". */
  stepName?: string;
  /** The keys work anywhere on the page, and not only while a control has the focus. */
  hasPageKeys?: boolean;
}

/** Play, pause, step, scrub and speed, for any drawing. */
export function PlayerControls({ player, drawing, stepName = 'Step', hasPageKeys = false }: Props) {
  const time = usePlayerValue(player, ({ time }) => time) ?? 0;
  const isPlaying = usePlayerValue(player, ({ playing }) => playing);
  const [, showRate] = useState(1);
  const rate = player?.rate ?? 1;
  const total = duration(drawing);

  const toggle = () => (player?.playing ? player.pause() : player?.play());
  function holdAt(seconds: number) {
    player?.pause();
    player?.seek(seconds);
  }
  function setRate(next = rate) {
    if (player) player.rate = next;
    showRate(next);
  }
  const faster = () => setRate(RATES.find((other) => other > rate));
  const keys: Keys = {
    ' ': toggle,
    arrowleft: () => player?.step(-1),
    arrowright: () => player?.step(1),
    home: () => holdAt(0),
    end: () => holdAt(total),
    '-': () => setRate(RATES.findLast((other) => other < rate)),
    '+': faster,
    '=': faster,
  };
  usePageKeys(hasPageKeys ? keys : {});

  const place =
    drawing.markers.length > 0 || total === 0
      ? `${stepName} ${stepAt(drawing, time)} of ${drawing.markers.length}`
      : `${Math.round((100 * time) / total)}%`;
  const share = total > 0 ? time / total : 0;
  return (
    <fieldset class="player-controls" aria-label="Player" disabled={total === 0} onKeyDown={(e) => pressKey(keys, e)}>
      <button type="button" class="round" aria-label="Step back" title="Step back (←)" onClick={keys.arrowleft}>
        <Icon name="back" />
      </button>
      <button
        type="button"
        class="round play"
        aria-label={isPlaying ? 'Pause' : 'Play'}
        title="Play or pause (Space)"
        onClick={toggle}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
      </button>
      <button type="button" class="round" aria-label="Step forward" title="Step forward (→)" onClick={keys.arrowright}>
        <Icon name="forward" />
      </button>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={place}
        max={NOTCHES}
        value={Math.round(share * NOTCHES)}
        style={{ '--share': `${share * 100}%` }}
        onInput={(event) => holdAt((event.currentTarget.valueAsNumber / NOTCHES) * total)}
      />
      <span class="place">{place}</span>
      <select
        aria-label="Speed"
        title="Speed (− and +)"
        value={rate}
        onChange={(event) => setRate(Number(event.currentTarget.value))}
      >
        {RATE_OPTIONS}
      </select>
    </fieldset>
  );
}

// Made once: options that are rewritten on each frame cannot be picked from an open list.
const RATE_OPTIONS = RATES.map((rate) => (
  <option key={rate} value={rate}>
    {rate}×
  </option>
));
