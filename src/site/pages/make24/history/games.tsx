import { useMemo, useRef, useState } from 'preact/hooks';
import { formatExpression } from '../../../../numbers/expression.ts';
import type { Game, Limits, Mode } from '../../../collections/make24.ts';
import { linkTo } from '../../../ui/address.ts';
import { announce } from '../../../ui/announcements.tsx';
import { Button, Choices, Select } from '../../../ui/controls.tsx';
import { formatDate } from '../../../ui/dates.ts';
import { classOf, formatTime, methodOf } from '../records/times.ts';
import { gamesInWords, marksOf } from '../records/wording.ts';
import { ChangeBar, type Changes } from './changes.tsx';
import { FILTERS, filterGames, type Listing, ORDERS, sortGames } from './listing.ts';
import { WindowedList } from './windowed-list.tsx';
import './history.css';
import './games.css';

interface Props {
  /** Those of the mode. */
  games: Game[];
  /** Those of both modes, since a retry and its first attempt can be moved apart. */
  all: Game[];
  mode: Mode;
  limits: Limits;
  listing: Listing;
  changes: Changes;
  onListing(listing: Listing): void;
  onRetry(game: Game): void;
}

/** The list of games, with its order, its filter and its selection. */
export function Games({ games, all, mode, limits, listing, changes, onListing, onRetry }: Props) {
  const { order, filter } = listing;
  const section = useRef<HTMLElement>(null);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const sorted = useMemo(() => sortGames(games, order), [games, order]);
  const shown = useMemo(() => filterGames(sorted, filter, limits), [sorted, filter, limits.quick, limits.steady]);
  const byId = useMemo(() => new Map(all.map((game) => [game.id, game])), [all]);
  // A game that the filter hides is never deleted or moved unseen.
  const selected = useMemo(() => shown.map(({ id }) => id).filter((id) => ticked.has(id)), [shown, ticked]);
  const isAllSelected = shown.length > 0 && selected.length === shown.length;

  function toggle(id: string) {
    setTicked((old) => {
      const next = new Set(old);
      if (!next.delete(id)) next.add(id);
      return next;
    });
  }
  function chooseFilter(next: Listing['filter']) {
    onListing({ order, filter: next });
    announce(`${gamesInWords(filterGames(games, next, limits).length)} listed.`);
  }
  function focusList() {
    const row = section.current?.querySelector<HTMLElement>('li [tabindex="0"]');
    (row ?? section.current)?.focus({ preventScroll: true });
  }

  return (
    <section class="games-played card" aria-label="Games" ref={section} tabIndex={-1}>
      {games.length === 0 ? (
        <div class="nothing">
          <h3>No {mode} games yet</h3>
          <p>Finish a game and it is kept here, with your method and your time. Saved games come back through Files.</p>
          <a class="button primary" href={linkTo('/make24', { mode })}>
            Choose a level and play
          </a>
        </div>
      ) : (
        <div class="list-controls">
          <Choices label="Class" names={FILTERS} value={filter} onChoose={chooseFilter} />
          <label class="check">
            <input
              type="checkbox"
              checked={isAllSelected}
              indeterminate={selected.length > 0 && !isAllSelected}
              disabled={shown.length === 0}
              onChange={() => setTicked(new Set(isAllSelected ? [] : shown.map(({ id }) => id)))}
            />
            <span class="unseen">Select all: </span>
            {gamesInWords(shown.length)}
          </label>
          <Select aria-label="Sort" names={ORDERS} value={order} onChoose={(order) => onListing({ filter, order })} />
          <p class="hint">
            {shown.length === 0
              ? `No game is ${filter}. Choose All, or change the limits.`
              : 'Select games to delete or move them.'}
          </p>
        </div>
      )}
      {shown.length > 0 && (
        <WindowedList key={`${order} ${filter}`} label="Games. The arrow keys move between them." items={shown}>
          {(game, tabIndex) => (
            <GameRow
              game={game}
              earlier={byId.get(game.retryOf ?? '')}
              limits={limits}
              isSelected={ticked.has(game.id)}
              tabIndex={tabIndex}
              onToggle={() => toggle(game.id)}
              onRetry={() => onRetry(game)}
            />
          )}
        </WindowedList>
      )}
      <ChangeBar
        selected={selected}
        mode={mode}
        changes={changes}
        onClear={() => setTicked(new Set())}
        onFocusLost={focusList}
      />
    </section>
  );
}

interface GameRowProps {
  game: Game;
  /** The game that this one is a retry of. */
  earlier?: Game;
  limits: Limits;
  isSelected: boolean;
  tabIndex: number;
  onToggle(): void;
  onRetry(): void;
}

/** One finished game. All of its text is the checkbox's label, so it is read out and can be tapped. */
function GameRow({ game, earlier, limits, isSelected, tabIndex, onToggle, onRetry }: GameRowProps) {
  const { tiles } = game.play.puzzle;
  const pace = classOf(game, limits);
  const marks = marksOf(game, earlier);
  return (
    <>
      <label>
        <input type="checkbox" checked={isSelected} tabIndex={tabIndex} onChange={onToggle} />
        <span class="numbers">
          {tiles.map((tile, i) => (
            <b key={i}>{tile} </b>
          ))}
        </span>
        <span class="taken">
          <b>{formatTime(game.milliseconds)}</b> <span class={`pace ${pace}`}>{FILTERS[pace]}</span>
        </span>
        <span class="method">{formatExpression(methodOf(game))}</span>
        <span class="when">{formatDate(game.finishedAt)}</span>
        {marks.length > 0 && <span class="marks">{marks.join(' · ')}</span>}
      </label>
      <Button aria-label={`Try again: ${tiles.join(' ')}`} tabIndex={tabIndex} onClick={onRetry}>
        Try again
      </Button>
    </>
  );
}
