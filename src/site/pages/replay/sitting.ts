import type { Column, TokenType } from '../../../board/rules.ts';
import { type Cue, FROM_START } from '../../ui/player/stage.tsx';
import { dropToken, isByHand, type Playlist, type Replay } from './replay.ts';

/** Whose token drops next, and whether the turn then passes on. */
export interface Turn {
  token: TokenType;
  passes: boolean;
}

/** One visit to the page: what it shows, and what has been done by hand. */
export interface Sitting {
  replay: Replay;
  cue: Cue;
  /** It has no token while the turn follows from the board. */
  turn: Partial<Turn> & Pick<Turn, 'passes'>;
  /** How things stood before each drop, and before each game that took the place of one played by hand. */
  undos: { game: Playlist; step: number; token?: TokenType }[];
}

/** Unless a token has been picked, it is the one after that of the last move on show. */
export function turnAt({ replay, turn }: Sitting, step: number): Turn {
  const [, last = 4] = replay.game.moves.slice(0, step).at(-1) ?? [];
  return { ...turn, token: turn.token ?? (((last % 4) + 1) as TokenType) };
}

/** A link with no step plays from the start. */
export function opened(replay: Replay, step?: number): Sitting {
  return { replay, cue: step === undefined ? FROM_START : { step, plays: false }, turn: { passes: true }, undos: [] };
}

export function started(sitting: Sitting, game: Playlist): Sitting {
  const { replay } = sitting;
  const undos = isByHand(replay.game) ? undosAt(sitting, replay.game.moves.length) : sitting.undos;
  return { ...sitting, replay: { ...replay, game }, cue: FROM_START, undos };
}

export function dropped(sitting: Sitting, step: number, column: Column): Sitting {
  const { replay } = sitting;
  const turn = turnAt(sitting, step);
  return {
    replay: { ...replay, game: dropToken(replay, step, column, turn.token) },
    cue: { step, plays: true },
    turn: turn.passes ? { passes: true } : turn,
    undos: undosAt(sitting, step),
  };
}

export function undone({ replay, turn, undos }: Sitting): Sitting {
  const { game, step, token } = undos[undos.length - 1];
  return {
    replay: { ...replay, game },
    cue: { step, plays: false },
    turn: turn.passes ? { ...turn, token } : turn,
    undos: undos.slice(0, -1),
  };
}

function undosAt({ replay, turn, undos }: Sitting, step: number): Sitting['undos'] {
  return [...undos, { game: replay.game, step, token: turn.token }];
}
