import { gameToShow } from '../../../board/picture/draw-game.ts';
import { type Generator, randomGame } from '../../../board/random-game.ts';
import {
  COLUMNS,
  type Column,
  MOST_MOVES,
  type Move,
  ROWS,
  resolveGame,
  type TokenType,
} from '../../../board/rules.ts';
import type { RecordedTheme } from '../../../board/theme.ts';
import { TurtleboardError } from '../../../error.ts';
import type { CodeFile } from '../../code-files/code-file.ts';
import { type Cue, FROM_START } from '../../ui/player/stage.tsx';

/** A game, and the seed that it came from if it did. */
export interface ShownGame {
  moves: readonly Move[];
  seed?: string;
  generator?: Generator;
  /** False while a game played by hand could still go either way. */
  outcome: boolean;
  /** Its last token has been dropped by hand, during this visit. */
  isDropped?: boolean;
}

/** A theme from a draft, a file or a link. */
export interface OwnTheme {
  name?: string;
  /** The id of the draft that it is. */
  draft?: string;
  /** The theme's own file, then those that it imports. */
  files?: CodeFile[];
  /** The files as a link carries them. */
  packed?: string;
  /** Missing until the code has been run. */
  recorded?: RecordedTheme;
}

/** The name of a theme that came in a link. */
export const LINKED = 'The linked theme';

/** What the page shows. */
export interface Replay {
  game: ShownGame;
  /** One that ships. It is shown unless `own` has been run. */
  theme: string;
  own?: OwnTheme;
  stopAtWin: boolean;
}

export function seededGame(seed: string, generator?: Generator): ShownGame {
  return { moves: randomGame(seed, { generator }), seed, generator, outcome: true };
}

export function listedGame(moves: readonly Move[]): ShownGame {
  return { moves, outcome: true };
}

/** Carries on by hand from move `step`. The moves that came after it give way. */
function dropToken({ game, stopAtWin }: Replay, step: number, column: Column, token: TokenType): ShownGame {
  const before = resolveGame(game.moves.slice(0, step));
  if (before.columns[COLUMNS.indexOf(column)].length === ROWS) {
    throw new TurtleboardError('column-full', `Column ${column} is full. Choose another.`);
  }
  if (stopAtWin && before.winner !== null) {
    throw new TurtleboardError('game-over', 'This game is won. Turn off “Stop at the win” to carry on.');
  }
  const { moves, winner } = resolveGame([...before.moves, [column, token]]);
  return { moves, outcome: winner !== null || moves.length === MOST_MOVES, isDropped: true };
}

export function isByHand({ isDropped, outcome }: ShownGame): boolean {
  return isDropped || !outcome;
}

/** The game as far as it is drawn. */
export function shownGame({ game, stopAtWin }: Replay) {
  return gameToShow(game.moves, stopAtWin);
}

/** Whose token drops next, and whether the turn then passes on. */
export interface Turn {
  token: TokenType;
  passes: boolean;
}

/** One visit to the page: what it shows, and what has been done by hand. */
export interface Session {
  replay: Replay;
  cue: Cue;
  /** It has no token while the turn follows from the board. */
  turn: Partial<Turn> & Pick<Turn, 'passes'>;
  /** How things stood before each drop, and before each game that took the place of one played by hand. */
  undos: { game: ShownGame; step: number; token?: TokenType }[];
}

/** Unless a token has been picked, it is the one after that of the last move on show. */
export function turnAt({ replay, turn }: Session, step: number): Turn {
  const [, last = 4] = replay.game.moves.slice(0, step).at(-1) ?? [];
  return { ...turn, token: turn.token ?? (((last % 4) + 1) as TokenType) };
}

/** A link with no step plays from the start. */
export function openSession(replay: Replay, step?: number): Session {
  return { replay, cue: step === undefined ? FROM_START : { step, plays: false }, turn: { passes: true }, undos: [] };
}

export function startGame(session: Session, game: ShownGame): Session {
  const { replay } = session;
  const undos = isByHand(replay.game) ? undosAt(session, replay.game.moves.length) : session.undos;
  return { ...session, replay: { ...replay, game }, cue: FROM_START, undos };
}

export function playDrop(session: Session, step: number, column: Column): Session {
  const { replay } = session;
  const turn = turnAt(session, step);
  return {
    replay: { ...replay, game: dropToken(replay, step, column, turn.token) },
    cue: { step, plays: true },
    turn: turn.passes ? { passes: true } : turn,
    undos: undosAt(session, step),
  };
}

export function undoLast({ replay, turn, undos }: Session): Session {
  const { game, step, token } = undos[undos.length - 1];
  return {
    replay: { ...replay, game },
    cue: { step, plays: false },
    turn: turn.passes ? { ...turn, token } : turn,
    undos: undos.slice(0, -1),
  };
}

function undosAt({ replay, turn, undos }: Session, step: number): Session['undos'] {
  return [...undos, { game: replay.game, step, token: turn.token }];
}
