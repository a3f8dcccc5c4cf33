import { useMemo, useState } from 'preact/hooks';
import { drawGame } from '../../../board/picture/draw-game.ts';
import { seedCaption } from '../../../board/random-game.ts';
import type { Column, TokenType } from '../../../board/rules.ts';
import { writeAddress } from '../../address.ts';
import { themeNamed } from '../../examples.ts';
import { messageOf } from '../../faults.ts';
import { notify } from '../../ui/announcements.tsx';
import { type Cue, FROM_START } from '../../ui/player/stage.tsx';
import { useLinkedPlayer } from '../../ui/player/use-linked-player.ts';
import { formatLink, parseLink } from './link.ts';
import { dropToken, type Playlist, type Replay } from './replay.ts';

interface State {
  replay: Replay;
  cue: Cue;
  /** The game before each token that was dropped by hand, and the move that it stood at. */
  undos: { game: Playlist; step: number }[];
  /** A damaged link stays in the address bar, to be mended, until the reader changes something. */
  keepsLink?: boolean;
}

/** The page's state, and all that changes it. It keeps the address in step. */
export function useReplay(query: URLSearchParams) {
  const link = useMemo(() => parseLink(query), [query]);
  const [faults, setFaults] = useState(link.faults);
  const [{ replay, cue, undos, keepsLink }, setState] = useState<State>({
    replay: link.replay,
    cue: link.step === undefined ? FROM_START : { step: link.step, plays: false },
    undos: [],
    keepsLink: Object.keys(link.faults).length > 0,
  });

  const theme = replay.own?.recorded ?? themeNamed(replay.theme);
  const drawing = useMemo(() => {
    const { game, stopAtWin } = replay;
    const caption = game.seed === undefined ? '' : seedCaption(game.seed, game.generator);
    return drawGame(game.moves, { theme, stopAtWin, outcome: game.outcome, caption });
  }, [replay, theme]);
  const { player, setPlayer, step, isPlaying, heldStep, here } = useLinkedPlayer(drawing, {
    path: '/replay',
    queryAt: (held) => (keepsLink ? undefined : formatLink(replay, held)),
    ending: (description, move) => `${move}. ${description}`,
  });

  function show(next: State, how: 'push' | 'replace') {
    writeAddress('/replay', formatLink(next.replay), how);
    setState(next);
    setFaults(({ moves }) => ({ moves }));
  }

  function start(game: Playlist) {
    show({ replay: { ...replay, game }, cue: FROM_START, undos: [] }, 'push');
    setFaults({});
  }

  /** Changes how the game is shown, and stays at the same move. */
  function change(changes: Partial<Replay>) {
    show({ replay: { ...replay, ...changes }, cue: player ? here : cue, undos }, 'replace');
  }

  const last = drawing.markers.length;
  // A token that was dropped by hand counts while it is still falling, so that quick play loses none.
  const isDropping = undos.length > 0 && isPlaying && cue.plays && cue.step === last - 1 && step === cue.step;
  const played = isDropping ? last : step;

  function drop(column: Column, token: TokenType): boolean {
    try {
      const game = dropToken(replay, played, column, token);
      const next = { replay: { ...replay, game }, cue: { step: played, plays: true } };
      show({ ...next, undos: [...undos, { game: replay.game, step: played }] }, undos.length > 0 ? 'replace' : 'push');
      return true;
    } catch (error) {
      notify(messageOf(error));
      return false;
    }
  }

  /** Takes back the last token dropped by hand, with the moves that gave way to it. */
  function undo() {
    const { game, step } = undos[undos.length - 1];
    show({ replay: { ...replay, game }, cue: { step, plays: false }, undos: undos.slice(0, -1) }, 'replace');
  }

  const actions = { setPlayer, setFaults, start, change, drop, undo: undos.length > 0 ? undo : undefined };
  return { replay, theme, drawing, cue, player, step, heldStep, played, faults, ...actions };
}
