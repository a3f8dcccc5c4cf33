import { useState } from 'preact/hooks';
import { plural } from '../../../../text/plural.ts';
import type { PausedGame } from '../../../collections/make24.ts';
import { Button } from '../../../ui/controls.tsx';
import { formatDate } from '../../../ui/dates.ts';
import { discard, keep, loadTyped, saveTyped } from '../records/saving.ts';
import { clockText, MODE_NAMES, sourceOf } from '../records/wording.ts';

/** The games that wait, latest first. Their numbers stay hidden, since their clocks are stopped. */
export function PausedGames({ games, onResume }: { games: readonly PausedGame[]; onResume(game: PausedGame): void }) {
  const [discarded, setDiscarded] = useState<{ game: PausedGame; typed: string }[]>([]);
  function putBack() {
    const [{ game, typed }, ...earlier] = discarded;
    saveTyped(game.id, typed);
    keep(game);
    setDiscarded(earlier);
  }
  return (
    <div class="m24-paused">
      <div role="status">
        {discarded.length > 0 && (
          <p class="m24-discarded">
            {discarded.length === 1 ? 'One game' : `${discarded.length} games`} discarded.
            <Button onClick={putBack}>Undo</Button>
          </p>
        )}
      </div>
      {games.length === 0 && <p class="hint">No game is paused. One that you pause or leave will wait here.</p>}
      <ul>
        {games.map((game) => (
          <li key={game.id} class="card">
            <p>
              <b>{`${MODE_NAMES[game.mode]} · ${sourceOf(game)}`}</b>
              <span>{progressOf(game)}</span>
              <span class="hint">Paused {formatDate(game.pausedAt)}</span>
            </p>
            <Button
              onClick={() => {
                setDiscarded([{ game, typed: loadTyped(game.id) }, ...discarded]);
                discard(game.id);
              }}
            >
              Discard
            </Button>
            <Button class="primary" onClick={() => onResume(game)}>
              Resume
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function progressOf({ id, play, mode, milliseconds, helped }: PausedGame): string {
  const steps = `${play.steps.length || 'No'} ${plural(play.steps.length, 'step')}`;
  const typed = loadTyped(id) && 'part typed';
  return [steps, typed, mode === 'competitive' && clockText(milliseconds), helped && 'helped']
    .filter(Boolean)
    .join(' · ');
}
