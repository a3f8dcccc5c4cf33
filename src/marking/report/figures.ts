// The pictures that a report shows of a row, as drawings.

import { drawGame } from '../../board/picture/draw-game.ts';
import { centerOf } from '../../board/picture/grid.ts';
import { randomGame } from '../../board/random-game.ts';
import { isWrong, type Mismatch } from '../../board/read/judge.ts';
import { COLUMNS, type Column, type Move, resolveGame, TOKEN_TYPES } from '../../board/rules.ts';
import { SQUARE, type Theme } from '../../board/theme.ts';
import { numbered } from '../../board/themes/numbered.ts';
import { type View, viewAround } from '../../drawing/bounds.ts';
import { boxAround, join, overlap } from '../../drawing/box.ts';
import { getOrCompute } from '../../drawing/get-or-compute.ts';
import { markChecked, sceneOf } from '../../drawing/parse.ts';
import { viewOf } from '../../drawing/parts.ts';
import { type Drawing, MOST_SEGMENTS, type Scene } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { oneLine } from '../../text/printing.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { messagesOf, type Row } from '../row.ts';

export interface Figure {
  caption: string;
  /** Without one, the caption says why. */
  drawing?: Scene;
  /** The part of the plane that is shown. */
  view: View;
  /** Small drawings that lie over it, each centered on its point. */
  rings?: { drawing: Scene; x: number; y: number }[];
}

export interface Figures {
  /** Shown in a row, all of one height. */
  pictures: Figure[];
  tokens: Figure[];
}

export const NOT_SHOWN = 'This picture cannot be shown. Draw the file by itself.';

/** The board and its labels. */
const BOARD_VIEW: View = { x: 0, y: 0, width: 790, height: 700 };
/** Any more of a student's picture would leave the board too small to read. */
const AROUND_BOARD = boxAround(0, 0, 1600, 1000);
const TOKEN_VIEW: View = { x: 0, y: 0, width: SQUARE, height: SQUARE };
/** A game holds up to 42 copies of one token, and shares a page with other pictures. */
const MOST_FOR_A_TOKEN = MOST_SEGMENTS / 50;
const [SMALLEST_SIDE, MOST_ASPECT, MOST_SHRINKING] = [160, 2.5, 3];

/** Gives the same drawing for all that expect the same board, so that a report can store it once. */
export function figureMaker(seed = ''): (row: Row) => Figures {
  const boards = new Map<string, Scene>();
  const boardOf = (moves: readonly Move[]) => getOrCompute(boards, moves.join(), () => drawBoard(moves, numbered));
  const rings = { wrong: drawRing(false), unsure: drawRing(true) };
  function ringOf(mismatch: Mismatch) {
    const { cell } = mismatch;
    const center = centerOf({ column: COLUMNS.indexOf(cell[0] as Column), row: Number(cell[1]) - 1 });
    return { drawing: isWrong(mismatch) ? rings.wrong : rings.unsure, ...center };
  }

  function picturesOf(row: Row): Figure[] {
    const { kind, drawing, theme, judgment: { shown, cases = [] } = {} } = row;
    if (kind === 'theme') return theme?.tokens.some((token) => token.drawing) ? [gameFigure(theme, seed)] : [];
    if (!drawing) return [];
    const { name, cells = [] } = (shown && cases[shown.index]) ?? {};
    const whose = messagesOf(row, 'error').length > 0 ? 'What it drew before it stopped' : 'What it drew';
    const caption = name && (shown?.moves || cases.length > 1) ? `${whose}: ${name}` : whose;
    if (!shown?.moves) {
      const { model, difference } = shown ?? {};
      const pair = inOneView([{ caption, drawing }, ...(model ? [{ caption: 'The model', drawing: model }] : [])]);
      // The difference is scaled and centered already, so its coordinates are not the turtle's.
      return difference
        ? [...pair, { caption: 'The difference', drawing: difference, view: padded(difference) }]
        : pair;
    }
    const view = viewAround(join(overlap(viewOf(drawing), AROUND_BOARD), viewOf(BOARD_VIEW)));
    const { winner, winningMove } = resolveGame(shown.moves);
    const expected = winner ? `Expected: token ${winner} wins at move ${winningMove}` : 'Expected: no winner';
    const marks = cells.map(ringOf);
    return [
      { caption, drawing: markChecked({ ...drawing, ...view }), view, rings: marks },
      {
        caption: expected,
        drawing: boardOf(shown.moves),
        view: { ...view, x: 0, width: BOARD_VIEW.width },
        rings: marks,
      },
    ];
  }

  return (row) => ({ pictures: picturesOf(row), tokens: tokensOf(row) });
}

function tokensOf({ kind, theme }: Row): Figure[] {
  if (!theme?.tokens.some((token) => token.drawing)) return [];
  return TOKEN_TYPES.map((number) => {
    const { name, drawing } = theme.tokens[number - 1] ?? {};
    const caption = kind === 'theme' && name ? `${number}. ${oneLine(name, 40)}` : `Token ${number}`;
    return { caption: drawing ? caption : `${caption}: none`, drawing, view: TOKEN_VIEW };
  });
}

/** A token that is missing, or too large to draw many times over, plays as its number. */
function gameFigure(theme: NonNullable<Row['theme']>, seed: string): Figure {
  const tokens = TOKEN_TYPES.map((number) => {
    const [name, drawing] = [`Token ${number}`, theme.tokens[number - 1]?.drawing];
    if (drawing && drawing.segments <= MOST_FOR_A_TOKEN) return { name, drawing };
    return { name, draw: (t: Turtle) => t.dot(2 * SQUARE, '#ddd').use(label, number, { size: 48, bold: true }) };
  });
  try {
    const drawing = drawBoard(randomGame(seed), { title: 'Game', tokens });
    return { caption: oneLine(theme.title, 60) || 'A game', drawing, view: BOARD_VIEW };
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    return { caption: NOT_SHOWN, view: BOARD_VIEW };
  }
}

function drawBoard(moves: readonly Move[], theme: Theme): Scene {
  return markChecked({ ...asScene(drawGame(moves, { theme, legend: false, outcome: false })), ...BOARD_VIEW });
}

/** One view shows a drawing that is misplaced or of the wrong size, unless it would make a speck of any of them. */
function inOneView(figures: { caption: string; drawing: Scene }[]): Figure[] {
  const shared = padded(viewAround(figures.map(({ drawing }) => viewOf(drawing)).reduce(join)));
  const views = figures.map(({ drawing }) => padded(drawing));
  const longest = ({ width, height }: View) => Math.max(width, height);
  const isShared = views.every((view) => longest(shared) <= MOST_SHRINKING * longest(view));
  if (isShared) return figures.map((figure) => ({ ...figure, view: shared }));
  return figures.map(({ caption, drawing }, i) => ({
    caption: `${caption}, in its own view`,
    drawing,
    view: views[i],
  }));
}

function padded({ x, y, width, height }: View): View {
  const least = Math.max(SMALLEST_SIDE, width / MOST_ASPECT, height / MOST_ASPECT);
  return { x, y, width: Math.max(width, least), height: Math.max(height, least) };
}

/** A solid ring with a cross, or a broken one with a question mark. Its white rim shows on any picture. */
function drawRing(isUnsure: boolean): Scene {
  const color = isUnsure ? '#b45309' : '#d1102e';
  function program(t: Turtle): void {
    t.penColor('white').penSize(12).rectangle(92, 92, 16);
    t.use(() => {
      if (isUnsure) t.penDash(12, 17);
      t.penColor(color).penSize(7).rectangle(92, 92, 16);
    });
    t.teleport(35, 35).dot(36, 'white').dot(31, color);
    t.penColor('white').use(label, isUnsure ? '?' : '×', { size: isUnsure ? 26 : 36, bold: true });
  }
  return asScene(draw(program, { width: 110, height: 110 }));
}

const asScene = (drawing: Drawing): Scene => sceneOf(drawing, 'mark');
