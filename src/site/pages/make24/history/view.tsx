import { useMemo, useState } from 'preact/hooks';
import type { Game, History, Limits, Mode } from '../../../collections/make24.ts';
import { announce } from '../../../ui/announcements.tsx';
import { Button, Choices } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { log } from '../records/histories.ts';
import { useGames, useLimits } from '../records/hooks.ts';
import { MODE_NAMES } from '../records/wording.ts';
import { useChanges } from './changes.tsx';
import { ActivityLog, Files, LimitsForm } from './dialogs.tsx';
import { Games } from './games.tsx';
import { type Listing, ORDERS } from './listing.ts';
import { Progress } from './progress.tsx';
import './history.css';

const PARTS = { games: 'Games', progress: 'Progress' };
const DIALOGS = ['Limits', 'Files', 'Activity log'] as const;

interface Props {
  history: History;
  mode: Mode;
  listing: Listing;
  onMode(mode: Mode): void;
  onListing(listing: Listing): void;
  /** One game for Try again, or several to play in turn. */
  onRetry(games: Game[]): void;
}

/** One mode's games beside their chart. A narrow screen shows one or the other. */
export function HistoryView({ history, mode, listing, onMode, onListing, onRetry }: Props) {
  const all = useGames(history.id);
  const games = useMemo(() => all?.filter((game) => game.mode === mode), [all, mode]);
  const [limits, setLimits] = useLimits();
  const [part, setPart] = useState<keyof typeof PARTS>('games');
  const [dialog, setDialog] = useState<(typeof DIALOGS)[number]>();
  const changes = useChanges();
  const hasGames = games !== undefined && games.length > 0;

  function list(next: Listing) {
    onListing(next);
    if (next.order !== listing.order) log(history.id, `History sorted: ${ORDERS[next.order].toLowerCase()}`);
  }
  function changeLimits(next: Limits) {
    setLimits(next);
    setDialog(undefined);
    announce(`Quick is up to ${next.quick} seconds, and steady up to ${next.steady}.`);
  }

  return (
    <div class="make24-history" data-part={hasGames ? part : 'games'}>
      <div class="history-head">
        <h2>{history.name}</h2>
        <div class="saves">
          {DIALOGS.map((name) => (
            <Button key={name} onClick={() => setDialog(name)}>
              {name}
            </Button>
          ))}
        </div>
        <Choices label="Mode" names={MODE_NAMES} value={mode} onChoose={onMode} />
      </div>
      {hasGames && (
        <>
          <div class="part-choice">
            <Choices<keyof typeof PARTS> label="Show" names={PARTS} value={part} onChoose={setPart} />
          </div>
          <Progress games={games} limits={limits} onPractice={onRetry} />
        </>
      )}
      {all && games ? (
        <Games
          key={`${history.id} ${mode}`}
          {...{ games, all, mode, limits, listing, changes }}
          onListing={list}
          onRetry={(game) => onRetry([game])}
        />
      ) : (
        <p class="hint">Opening the history…</p>
      )}
      <Dialog title={dialog ?? ''} open={dialog !== undefined} onClose={() => setDialog(undefined)}>
        {dialog === 'Limits' && <LimitsForm limits={limits} onLimits={changeLimits} />}
        {dialog === 'Files' && <Files history={history} games={all ?? []} />}
        {dialog === 'Activity log' && <ActivityLog history={history.id} />}
      </Dialog>
    </div>
  );
}
