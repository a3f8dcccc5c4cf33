import { useState } from 'preact/hooks';
import { duration } from '../../../drawing/frame.ts';
import { type Drawing, stepAt } from '../../../drawing/scene.ts';
import { controlsOf, NOTCHES, shareAt } from '../../../player/controls.ts';
import type { Player } from '../../../player/player.ts';
import { Button } from '../controls.tsx';
import { type Keys, pressKey, usePageKeys } from '../keys.ts';
import { usePlayerValue } from './stage.tsx';

export const RATES = [0.25, 0.5, 1, 2, 4, 8, 16];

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
  const share = shareAt(drawing, time);
  const { toggle, back, forward, holdAt, keys: positionKeys } = controlsOf(player, drawing);

  function setRate(next = rate) {
    if (player) player.rate = next;
    showRate(next);
  }
  const faster = () => setRate(RATES.find((other) => other > rate));
  const slower = () => setRate(RATES.findLast((other) => other < rate));
  const keys: Keys = { ...positionKeys, ' ': toggle, '-': slower, '+': faster, '=': faster };
  usePageKeys(hasPageKeys ? keys : {});

  const place =
    drawing.markers.length > 0 || total === 0
      ? `${stepName} ${stepAt(drawing, time)} of ${drawing.markers.length}`
      : `${Math.round(100 * share)}%`;
  return (
    <fieldset
      class="player-controls"
      data-quick
      aria-label="Player"
      disabled={total === 0}
      onKeyDown={(e) => pressKey(keys, e)}
    >
      <Button icon="back" class="round" aria-label="Step back" title="Step back (←)" onClick={back} />
      <Button
        icon={isPlaying ? 'pause' : 'play'}
        class="round play"
        aria-label={isPlaying ? 'Pause' : 'Play'}
        title="Play or pause (Space)"
        onClick={toggle}
      />
      <Button icon="forward" class="round" aria-label="Step forward" title="Step forward (→)" onClick={forward} />
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={place}
        max={NOTCHES}
        value={Math.round(share * NOTCHES)}
        style={{ '--share': `${share * 100}%` }}
        onInput={(event) => holdAt(event.currentTarget.valueAsNumber)}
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
