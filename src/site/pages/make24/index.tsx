import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Attempt, Game, History, PausedGame } from '../../collections/make24.ts';
import { tab } from '../../storage/journal.ts';
import { writeAddress } from '../../ui/address.ts';
import { notify } from '../../ui/announcements.tsx';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { choiceIn } from '../../ui/link-reader.ts';
import { mayMove } from '../../ui/preferences.ts';
import { fetchLoader } from '../../ui/store-files.tsx';
import { queryOfListing, readListing } from './history/listing.ts';
import { HistoryView } from './history/view.tsx';
import { GameInHand } from './play/game.tsx';
import { Menu } from './play/menu.tsx';
import { dealHand, lastDealt } from './play/next-hand.ts';
import { OwnNumbers, readOwn } from './play/own-numbers.tsx';
import { PausedGames } from './play/paused-games.tsx';
import { Result } from './play/result.tsx';
import { useSession } from './play/session.ts';
import { useGames, useHistories, usePaused } from './records/hooks.ts';
import { loadTyped, newAttempt } from './records/saving.ts';
import { LEVEL_NAMES, MODE_NAMES } from './records/wording.ts';
import './make24.css';

const PATH = '/make24';
const VIEWS = { history: 'Make 24 history', paused: 'Paused games' };

export default function Make24({ query }: { query: URLSearchParams }) {
  const history = useHistories()?.current;
  // Fetched early, so that a phone which loses its connection can still load a history.
  useEffect(() => void fetchLoader().catch(() => undefined), []);
  return <div class="make24">{history && <Screens query={query} history={history} />}</div>;
}

function Screens({ query, history }: { query: URLSearchParams; history: History }) {
  const table = useSession();
  const { session, solved } = table;
  const games = useGames(history.id);
  const paused = usePaused(history.id);
  const [view, setView] = useState(choiceIn(query, 'view', VIEWS));
  const linkedMode = choiceIn(query, 'mode', MODE_NAMES);
  const [chosenMode, setMode] = useState(view === 'history' ? undefined : linkedMode);
  /** The history's own, so that a look at the other mode's games leaves the next game as it is. */
  const [listedMode, setListedMode] = useState(linkedMode);
  const [listing, setListing] = useState(() => readListing(query));
  const [chosenLevel, setLevel] = useState(choiceIn(query, 'level', LEVEL_NAMES));
  const [ownText, setOwnText] = useState<string>();
  const [toPractice, setToPractice] = useState<Game[]>([]);
  const [types, setTypes] = useState(false);
  /** The game whose cards are being dealt. */
  const [dealing, setDealing] = useState<string>();
  /** Whether Try another has just left a game among the paused ones. */
  const [hasSetAside, setHasSetAside] = useState(false);
  const hasPlayed = useRef(false);
  /** The game that the address names, until it is found or the player goes elsewhere. */
  const [wanted, setWanted] = useState(query.get('game') ?? undefined);
  const [last] = useState(lastDealt);
  const mode = chosenMode ?? last.mode ?? 'competitive';
  const level = chosenLevel ?? last.level ?? 'easy';

  function turnTo(attempt: Attempt) {
    hasPlayed.current = true;
    setHasSetAside(false);
    setWanted(undefined);
    setView(undefined);
    setOwnText(undefined);
    setMode(attempt.retryOf ? mode : attempt.mode);
    setLevel(attempt.retryOf ? level : (attempt.level ?? level));
    const [isTyped, isTapped] = [Boolean(loadTyped(attempt.id)), attempt.play.steps.length > 0];
    if (isTyped !== isTapped) setTypes(isTyped);
  }
  function take(attempt: Attempt, runs = true) {
    turnTo(attempt);
    table.take(attempt, runs);
  }
  function retry([game, ...rest]: Game[]) {
    if (!game) return;
    setToPractice(rest);
    const { mode, level, own, play, id } = game;
    take(newAttempt({ history: history.id, mode, level, own, tiles: [...play.puzzle.tiles], retryOf: id }));
  }
  function next() {
    if (toPractice.length > 0) return retry(toPractice);
    const attempt = newAttempt({ history: history.id, mode, level, tiles: dealHand(mode, level) });
    // A player who is racing the clock waits for the deal only once.
    const showsDeal = mayMove() && (mode === 'recreational' || !hasPlayed.current);
    setDealing(showsDeal ? attempt.id : undefined);
    take(attempt, !showsDeal);
  }
  function another(isBegun: boolean) {
    if (!isBegun) table.abandon();
    next();
    setHasSetAside(isBegun);
  }
  function endDeal() {
    setDealing(undefined);
    table.resume();
  }
  const playOwn = (tiles: number[]) => take(newAttempt({ history: history.id, mode, tiles, own: true }));
  function go(to?: typeof view) {
    setListedMode(solved?.mode);
    table.leave();
    setWanted(undefined);
    setToPractice([]);
    setView(to);
  }

  const linked = useRef(query.get('tiles'));
  const isRead = games !== undefined && paused !== undefined;
  // The address may name a stored game, and another tab may play on from the one in hand, or finish it.
  useLayoutEffect(() => {
    const held: Partial<PausedGame> = session?.attempt ?? { id: wanted };
    const isHeld = ({ id }: { id: string }) => id === held.id;
    const stored = held.id && (games?.find(isHeld) ?? paused?.find(isHeld));
    if (!stored || (session && 'pausedAt' in stored && (stored.keptBy === tab || stored.pausedAt === held.pausedAt)))
      return;
    if (session && 'finishedAt' in stored) notify('This game was finished in another tab.');
    turnTo(stored);
    table.follow(stored);
  }, [paused, games]);
  useLayoutEffect(() => {
    if (!isRead || linked.current === null) return;
    const { value: tiles } = readOwn(linked.current);
    if (tiles) playOwn(tiles);
    else setOwnText(linked.current);
    linked.current = null;
  }, [isRead]);

  const screen = session ? 'game' : solved ? 'result' : (view ?? 'menu');
  // A result keeps its game's address. With the menu's, Back would find nothing to change.
  const game = (session?.attempt ?? solved)?.id ?? wanted;
  const before = useRef(screen);
  const isOpening = useRef(true);
  useLayoutEffect(() => {
    if (!isRead) return;
    const hasMoved = screen !== before.current;
    const shownMode = (screen === 'history' && listedMode) || chosenMode;
    const keys = { view, mode: shownMode, level: chosenLevel, game, ...queryOfListing(listing) };
    const isLink = query.has('tiles') || query.has('game');
    // A result takes its game's place in the browser's history, and the next screen takes the result's.
    const isOver = [before.current, screen].includes('result');
    writeAddress(PATH, keys, hasMoved && !isOver && !(isLink && isOpening.current) ? 'push' : 'replace');
    if (hasMoved) isOpening.current = false;
    before.current = screen;
  }, [screen, game, chosenMode, listedMode, listing, chosenLevel, isRead]);
  useLayoutEffect(() => {
    if (!isOpening.current && !session) document.querySelector<HTMLElement>('.make24 h1')?.focus();
  }, [screen, solved]);

  if (!games || !paused) return null;
  if (session) {
    const opening = { hasSetAside, isDealing: dealing === session.attempt.id, onDealt: endDeal };
    const props = { table, session, types, onTypes: setTypes, onAnother: another, onMenu: () => go() };
    return <GameInHand key={session.attempt.play.puzzle} {...props} {...opening} />;
  }
  if (solved) {
    const ways = { onNext: next, onMenu: () => go(), onHistory: () => go('history') };
    return <Result game={solved} {...ways} games={games} waiting={toPractice.length} />;
  }
  if (view) {
    return (
      <div class={`m24-view stack is-${view}`}>
        <header class="m24-bar">
          <Button icon="previous" onClick={() => go()}>
            Menu
          </Button>
          <h1 tabIndex={-1}>{VIEWS[view]}</h1>
        </header>
        {view === 'paused' ? (
          <PausedGames games={paused} onResume={take} />
        ) : (
          <HistoryView
            history={history}
            mode={listedMode ?? mode}
            listing={listing}
            onMode={setListedMode}
            onListing={setListing}
            onRetry={retry}
          />
        )}
      </div>
    );
  }
  const actions = { onMode: setMode, onLevel: setLevel, onNew: next, onOwn: () => setOwnText(''), onView: go };
  return (
    <>
      <Menu mode={mode} level={level} pausedCount={paused.length} {...actions} />
      <Dialog title="Your own numbers" open={ownText !== undefined} onClose={() => setOwnText(undefined)}>
        <OwnNumbers given={ownText ?? ''} onPlay={playOwn} />
      </Dialog>
    </>
  );
}
