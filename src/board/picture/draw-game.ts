import type { Drawing } from '../../drawing/scene.ts';
import { checkFlag, checkOptions, checkText } from '../../error.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { recordTheme } from '../record-theme.ts';
import { type Game, type Move, resolveGame } from '../rules.ts';
import { BOARD, SQUARE, type Theme } from '../theme.ts';
import { reef } from '../themes/reef/index.ts';
import { stepInWords } from '../words.ts';
import { emptyCells, gridLabels, gridLines } from './grid.ts';
import { legendPlace, MARGIN_WIDTH, MARGIN_X, portraits } from './legend.ts';
import { outcomeCues } from './outcome.ts';
import { follow, nameOf, play, type Turn, timetableOf } from './play.ts';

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
  /** A few words for the top right corner, or with no legend for under the board. */
  caption?: string;
  /** False gives only the board, its labels and the outcome, 790 × 790. */
  legend?: boolean;
}

const SIZES = { withLegend: { width: 1250, height: 700 }, alone: { width: 790, height: 790 } };

/**
 * The board, with the tokens falling into it one by one. It is 1250 × 700, with a marker for each move.
 *
 * @example
 * toSVG(drawGame(randomGame(42), { theme: reef }));
 */
export function drawGame(moves: readonly Move[], options: GameOptions = {}): Drawing {
  return drawGameResting(moves, options);
}

/** The same, but all has come to rest at move `restsAt`, so that play can be taken up there from a still board. */
export function drawGameResting(moves: readonly Move[], options: GameOptions, restsAt?: number): Drawing {
  checkOptions('drawGame', options, ['theme', 'stopAtWin', 'outcome', 'caption', 'legend']);
  const game = gameToShow(moves, checkFlag('drawGame', options.stopAtWin ?? false, 'stopAtWin'));
  const caption = checkText('drawGame', options.caption ?? '', 'caption');
  const hasOutcome = checkFlag('drawGame', options.outcome ?? true, 'outcome');
  const hasLegend = checkFlag('drawGame', options.legend ?? true, 'legend');
  const theme = recordTheme(options.theme ?? reef);
  const names = theme.tokens.map(({ name }) => name);
  const size = hasLegend ? SIZES.withLegend : SIZES.alone;
  // A token begins its fall just out of sight.
  const top = (size.height + SQUARE) / 2;
  const timetable = timetableOf(game, theme, top, hasOutcome, restsAt);
  const { turns } = timetable;

  function program(t: Turtle): void {
    t.use(emptyCells, theme.backdrop).use(gridLabels, hasLegend ? 22 : 30);
    if (hasLegend) t.use(portraits, theme, MARGIN_WIDTH, legendPlace).use(headings, theme.title, caption);
    else t.use(footing, caption);
    follow(t, [
      [0, () => play(t, timetable, theme, top)],
      [0, gridLines],
      [0, () => origin(t, turns, theme.backdrop !== undefined)],
      ...(hasOutcome ? outcomeCues(game, turns, names, hasLegend) : []),
      [turns.at(-1)?.ends ?? 0, () => {}],
    ]);
    // The last step is the finished picture, once all has come to rest.
    if (turns.length > 0) t.marker(nameOf(turns[turns.length - 1], turns.length - 1));
  }

  const description = (step: number) => (caption && `${caption}. `) + stepInWords(game, step, names, hasOutcome);
  return draw(program, { ...size, background: 'paper', title: `Not Connect Four: ${theme.title}`, description });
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

function footing(t: Turtle, caption: string): void {
  t.penColor('muted').teleport(0, -BOARD.height / 2 - 68);
  t.use(label, caption, { size: 32, bold: true, width: BOARD.width, height: 50 });
}

/** A dot at (0, 0), which is on the top edge of d3. On a backdrop it has a rim, to be seen on any color. */
function origin(t: Turtle, turns: Turn[], hasRim: boolean): void {
  const dot = t.group(() => (hasRim ? t.dot(14, 'paper') : t).dot(10, 'ink'));
  const covering = turns.find(({ column, row }) => column === 3 && row === 2);
  if (covering) t.wait(covering.touches).remove(dot);
}
