import { describe, quote, TurtleboardError } from '../error.ts';

/** The columns' letters, left to right. */
export const COLUMNS = Object.freeze(['a', 'b', 'c', 'd', 'e', 'f', 'g'] as const);

/** How many tokens a column holds. */
export const ROWS = 6;

export const MOST_MOVES = COLUMNS.length * ROWS;

export const TOKEN_TYPES = [1, 2, 3, 4] as const;
const COLUMNS_TO_WIN = 4;

/**
 * A column's letter, from a on the left to g on the right.
 *
 * @example
 * const middle: Column = 'd';
 */
export type Column = (typeof COLUMNS)[number];

/**
 * Which of a theme's four tokens is meant.
 *
 * @example
 * const crab: TokenType = 4;
 */
export type TokenType = (typeof TOKEN_TYPES)[number];

/**
 * A token dropped into a column. It lands on top of whatever is there.
 *
 * @example
 * const moves: Move[] = [['c', 2], ['d', 1]];
 */
export type Move = readonly [column: Column, token: TokenType];

/**
 * A game played to its last move.
 *
 * @example
 * const game: Game = resolveGame(randomGame(42));
 */
export interface Game {
  moves: Move[];
  /** Seven columns of token types, bottom first. */
  columns: TokenType[][];
  /** The first type to be on top in four columns at once, or null in a tie. */
  winner: TokenType | null;
  /** The move that won, counted from 1, or null in a tie. */
  winningMove: number | null;
}

/** A place on the board, counted from 0 at the bottom left. */
export interface Cell {
  column: number;
  row: number;
}

/**
 * Plays the moves and says who won. A bad move is refused by its number.
 *
 * @example
 * resolveGame([['a', 3], ['b', 3], ['c', 3], ['d', 3]]).winner; // 3
 */
export function resolveGame(moves: readonly Move[]): Game {
  if (!Array.isArray(moves)) {
    const advice = typeof moves === 'string' ? ' Read text with parseMoves() first.' : '';
    const message = `A game is a list of moves such as [['c', 2], ['d', 1]], but got ${describe(moves)}.${advice}`;
    throw new TurtleboardError('bad-move-list', message);
  }
  return play(moves);
}

/** Checks and plays moves one at a time, so that the first fault is the one reported. */
export function play(moves: Iterable<unknown>): Game {
  const game: Game = { moves: [], columns: COLUMNS.map(() => []), winner: null, winningMove: null };
  for (const unchecked of moves) {
    const number = game.moves.length + 1;
    const [column, token] = checkMove(unchecked, number);
    const stack = game.columns[COLUMNS.indexOf(column)];
    if (stack.length === ROWS) {
      throw new TurtleboardError('column-full', `Move ${number} (${column}${token}): column ${column} is full.`);
    }
    stack.push(token);
    game.moves.push([column, token]);
    if (game.winner === null && game.columns.filter((tokens) => tokens.at(-1) === token).length >= COLUMNS_TO_WIN) {
      game.winner = token;
      game.winningMove = number;
    }
  }
  return game;
}

function checkMove(move: unknown, number: number): Move {
  if (!Array.isArray(move) || move.length !== 2) {
    const message = `Move ${number}: a move is a column and a token, such as ['c', 2], but got ${describe(move)}.`;
    throw new TurtleboardError('bad-move', message);
  }
  const [column, token] = move;
  const written = `${brief(column)}${brief(token)}`;
  const where = /^[a-z]\d{1,3}$/i.test(written) ? `Move ${number} (${written})` : `Move ${number}`;
  if (!COLUMNS.includes(column)) {
    throw new TurtleboardError('bad-move', `${where}: ${absent('column', column)}. Use a small letter from a to g.`);
  }
  if (!TOKEN_TYPES.includes(token)) {
    const quoted = typeof token === 'string' && /^[1-4]$/.test(token);
    const advice = quoted ? `Leave out the quotes: ${token}.` : 'Use a number from 1 to 4.';
    throw new TurtleboardError('bad-move', `${where}: ${absent('token', token)}. ${advice}`);
  }
  return [column, token];
}

function brief(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '?';
}

function absent(part: string, value: unknown): string {
  if (value === undefined || value === null || value === '') return `the ${part} is missing`;
  if (typeof value === 'string') return `there is no ${part} ${quote(value)}`;
  return typeof value === 'number' ? `there is no ${part} ${value}` : `the ${part} cannot be ${describe(value)}`;
}

/** Where each move's token comes to rest. */
export function landings(game: Game): (Cell & { token: TokenType })[] {
  const heights = COLUMNS.map(() => 0);
  return game.moves.map(([letter, token]) => {
    const column = COLUMNS.indexOf(letter);
    return { column, row: heights[column]++, token };
  });
}

/** The four cells that were on top at the winning move, left to right. A tie has none. */
export function winningCells(game: Game): Cell[] {
  const played = landings(game).slice(0, game.winningMove ?? 0);
  return COLUMNS.flatMap((_, column) => {
    const top = played.findLast((landing) => landing.column === column);
    return top?.token === game.winner ? [{ column, row: top.row }] : [];
  });
}

/** A game that does not say who won. */
export function withoutOutcome({ winner, winningMove, ...rest }: Game): Omit<Game, 'winner' | 'winningMove'> {
  return rest;
}
