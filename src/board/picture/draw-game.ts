import type { Drawing } from '../../drawing/scene.ts';
import { checkFlag, checkOptions, checkText } from '../../error.ts';
import type { Group } from '../../turtle/animation.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { type Cell, COLUMNS, type Game, landings, type Move, resolveGame } from '../rules.ts';
import { outcomeLine } from '../text-board.ts';
import { recordTheme, SQUARE, type Theme } from '../theme.ts';
import { reef } from '../themes/reef/index.ts';
import { centerOf, emptyCells, gridLabels, gridLines } from './grid.ts';
import { legend, MARGIN_WIDTH, MARGIN_X } from './legend.ts';
import { outcome } from './outcome.ts';

/**
 * How a game is drawn.
 *
 * @example
 * drawGame(moves, { theme: reef, stopAtWin: true, caption: 'Seed 42' });
 */
export interface GameOptions {
  /** The reef unless given. */
  theme?: Theme;
  /** Leaves out the moves that come after the winning one. */
  stopAtWin?: boolean;
  /** False leaves out who won, as for a game that is still being played. */
  outcome?: boolean;
  /** A few words for the top right corner. */
  caption?: string;
}

const [WIDTH, HEIGHT] = [1250, 700];

/** A token waits just out of sight, above the picture. */
const DROP_Y = HEIGHT / 2 + SQUARE / 2;

/**
 * The board, with the tokens falling into it one by one. It is 1250 × 700, with a marker for each move.
 *
 * @example
 * toSVG(drawGame(randomGame(42), { theme: reef }));
 */
export function drawGame(moves: readonly Move[], options: GameOptions = {}): Drawing {
  checkOptions('drawGame', options, ['theme', 'stopAtWin', 'outcome', 'caption']);
  const game = gameToShow(moves, checkFlag('drawGame', options.stopAtWin ?? false, 'stopAtWin'));
  const caption = checkText('drawGame', options.caption ?? '', 'caption');
  const theme = recordTheme(options.theme ?? reef);
  const names = theme.tokens.map(({ name }) => name);
  const line = checkFlag('drawGame', options.outcome ?? true, 'outcome') ? outcomeLine(game, names) : undefined;
  const title = `Not Connect Four: ${theme.title}`;
  const description = [caption, line, ...boardInWords(game, names)].filter(Boolean).join('. ');
  const sheet = { width: WIDTH, height: HEIGHT, background: 'paper', title, description: `${description}.` };
  return draw((t) => {
    t.use(emptyCells).use(gridLabels).use(legend, theme).use(headings, theme.title, caption);
    const tokens = landings(game).map(({ column, token }) => {
      t.teleport(centerOf({ column, row: 0 }).x, DROP_Y);
      return t.group(() => t.place(theme.tokens[token - 1].drawing));
    });
    t.teleport(0, 0).use(gridLines);
    play(t, game, tokens, line);
  }, sheet);
}

export function gameToShow(moves: readonly Move[], stopAtWin: boolean): Game {
  const game = resolveGame(moves);
  return stopAtWin && game.winningMove ? resolveGame(game.moves.slice(0, game.winningMove)) : game;
}

function headings(t: Turtle, title: string, caption: string): void {
  const room = { width: MARGIN_WIDTH, height: 72 };
  t.penColor('muted').teleport(-MARGIN_X, 326).use(label, 'NOT CONNECT FOUR', { size: 14, bold: true });
  t.teleport(MARGIN_X, 286).use(label, caption, { size: 22, ...room, height: 96 });
  t.penColor('ink')
    .teleport(-MARGIN_X, 280)
    .use(label, title, { size: 36, bold: true, ...room });
}

function play(t: Turtle, game: Game, tokens: Group[], line?: string): void {
  const origin = t.group(() => t.dot(10, 'ink'));
  for (const [index, cell] of landings(game).entries()) {
    fall(t, tokens[index], cell);
    // (0, 0) is on the top edge of d3.
    if (cell.column === 3 && cell.row === 2) t.animate(origin, { opacity: 0 }, { seconds: 0 });
    bounce(t, tokens[index], cell);
    // The last step leads to the finished picture.
    if (line && index === tokens.length - 1) outcome(t, game, line);
    t.marker(`Move ${index + 1}: ${game.moves[index].join('')}`);
  }
}

/** These two curves are exact parabolas, as gravity's are. */
const FALLING = [1 / 3, 0, 2 / 3, 1 / 3] as const;
const RISING = [1 / 3, 2 / 3, 2 / 3, 1] as const;

function fall(t: Turtle, token: Group, cell: Cell): void {
  const { y } = centerOf(cell);
  t.animate(token, { y }, { seconds: 0.016 * Math.sqrt(DROP_Y - y), ease: FALLING });
}

function bounce(t: Turtle, token: Group, cell: Cell): void {
  const { y } = centerOf(cell);
  t.animate(token, { y: y + (DROP_Y - y) / 40 }, { seconds: 0.06, ease: RISING });
  t.animate(token, { y }, { seconds: 0.06, ease: FALLING }).wait(0.08);
}

function boardInWords(game: Game, names: string[]): string[] {
  if (game.moves.length === 0) return ['An empty board of 7 columns and 6 rows'];
  const columns = game.columns.map((tokens, column) => {
    const held = tokens.map((token) => names[token - 1]).join(', ') || 'empty';
    return `${COLUMNS[column]}: ${held}`;
  });
  return [`The columns after move ${game.moves.length}, from the bottom up`, columns.join('; ')];
}
