import { useMemo, useState } from 'preact/hooks';
import { drawGameResting } from '../../../board/picture/draw-game.ts';
import { seedCaption } from '../../../board/random-game.ts';
import type { Column } from '../../../board/rules.ts';
import { messageOf } from '../../../error.ts';
import { themeNamed } from '../../code-files/examples.ts';
import { notify } from '../../ui/announcements.tsx';
import { STILL } from '../../ui/player/stage.tsx';
import { type Place, useLinkedPlayer } from '../../ui/player/use-linked-player.ts';
import { formatLink, parseLink } from './link.ts';
import {
  isByHand,
  LINKED,
  openSession,
  playDrop,
  type Replay,
  type Session,
  type ShownGame,
  startGame,
  type Turn,
  turnAt,
  undoLast,
} from './replay.ts';

/** The page's state, and all that changes it. It keeps the address in step. */
export function useReplay(query: URLSearchParams) {
  const link = useMemo(() => parseLink(query), [query]);
  const [faults, setFaults] = useState(link.faults);
  const [session, setSession] = useState(() => openSession(link.replay, link.step));
  const { replay, cue, undos } = session;
  const { game, stopAtWin } = replay;
  // A damaged link stays in the address bar, to be mended, until the reader changes something.
  const keepsLink = replay === link.replay && Object.keys(link.faults).length > 0;

  const theme = replay.own?.recorded ?? themeNamed(replay.theme);
  function draw(restsAt?: number) {
    const caption = game.seed === undefined ? '' : seedCaption(game.seed, game.generator);
    return drawGameResting(game.moves, { theme, stopAtWin, outcome: game.outcome, caption }, restsAt);
  }
  /** The game as its link plays it. On the page, a token that is dropped by hand falls on a still board. */
  const film = useMemo(() => draw(), [replay, theme]);
  const drawing = useMemo(() => (game.isDropped ? draw(game.moves.length - 1) : film), [film]);

  const isAtDrop = ({ begun }: Place) => game.isDropped && begun === drawing.markers.length;
  /** A token that is dropped by hand is in the link while it is still falling. */
  const stepToLink = (place: Place) => (isAtDrop(place) ? place.begun : place.heldStep);
  const { player, setPlayer, step, place, here, pushNext } = useLinkedPlayer(drawing, {
    path: '/replay',
    queryAt: (place) => (keepsLink ? undefined : formatLink(replay, stepToLink(place))),
    ending: (description, move) => `${move}. ${description}`,
  });
  const played = place.begun;
  const turn = turnAt(session, played);

  function show(next: Session) {
    setSession(next);
    setFaults(({ moves }) => ({ moves }));
  }

  function start(next: ShownGame) {
    if (isByHand(game)) notify('This takes the place of the game that you played. Undo brings it back.');
    pushNext();
    setSession((now) => startGame(now, next));
    setFaults({});
  }

  /** Changes how the game is shown, and stays at the same move. */
  function change(changes: Partial<Replay>) {
    // The address may hold the only copy of a theme's code, so Back leads to it.
    if (replay.own && !replay.own.draft && 'own' in changes && changes.own?.name !== LINKED) pushNext();
    // The end of a game that stops at its win is only part of the way through the whole one.
    const stay = changes.stopAtWin === false ? { ...here, step } : isAtDrop(place) ? STILL : here;
    show({ ...session, replay: { ...replay, ...changes }, cue: player ? stay : cue });
  }

  function drop(column: Column) {
    try {
      show(playDrop(session, played, column));
    } catch (error) {
      return notify(messageOf(error));
    }
    const last = game.moves.length;
    if (played < last) notify(replacing(played + 1, last));
    // Back brings the moves back too, even after a reload.
    if (played < last || !game.isDropped) pushNext();
  }

  const undo = undos.length > 0 ? () => show(undoLast(session)) : undefined;
  const setTurn = (next: Turn) =>
    setSession({ ...session, turn: next.passes && !turn.passes ? { passes: true } : next });
  const actions = { setPlayer, setFaults, setTurn, start, change, drop, undo };
  return {
    replay,
    theme,
    drawing,
    film,
    cue,
    turn,
    player,
    step,
    linkStep: stepToLink(place),
    played,
    faults,
    ...actions,
  };
}

function replacing(first: number, last: number): string {
  return first === last
    ? `Your token takes the place of move ${last}. Undo brings it back.`
    : `Your token takes the place of moves ${first} to ${last}. Undo brings them back.`;
}
