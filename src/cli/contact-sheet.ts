import type { SeededGame } from '../board/game-filter.ts';
import { pythonLines } from '../board/move-list.ts';
import { drawGame } from '../board/picture/draw-game.ts';
import { portraits } from '../board/picture/legend.ts';
import { type Generator, seedCaption } from '../board/random-game.ts';
import { withoutActs } from '../board/record-theme.ts';
import type { Move } from '../board/rules.ts';
import type { RecordedTheme } from '../board/theme.ts';
import { PAPERS, type PaperName, titleOf } from '../diagrams/sheet.ts';
import { sceneOf } from '../drawing/parse.ts';
import { type Drawing, MOST_SEGMENTS } from '../drawing/scene.ts';
import { counted } from '../text/plural.ts';
import { draw } from '../turtle/draw.ts';
import { label } from '../turtle/label.ts';
import type { Turtle } from '../turtle/turtle.ts';

/** The games that a search found, and how they are shown. */
export interface Selection {
  games: SeededGame[];
  /** Such as "12 games tied". */
  summary: string;
  generator: Generator;
  theme: RecordedTheme;
  legend: boolean;
  outcome: boolean;
  /** It shortens the boards, and not the lists: a solution is given every move. */
  stopAtWin?: boolean;
  listMoves?: boolean;
  title?: string;
  paper?: PaperName;
}

/** A sheet is drawn this much larger than its page, so that it is a good size as a picture too. */
export const POINTS = 1 / 3;
const PAGE = { height: PAPERS.a4.height / POINTS, columns: 3, rows: 4 };
const [CELL, MARGIN, HEADING] = [535, 90, 215];
/** The room that a move takes in a list. */
const MOVE = { width: 168, height: 56 };

/** The finished boards, on pages or in one picture. Only the first page has the legend. */
export function drawContactSheet(selection: Selection, isPaged: boolean): Drawing[] {
  const { games, summary, generator, theme, legend, outcome, stopAtWin, listMoves, paper = 'a4' } = selection;
  const options = { theme: withoutActs(theme), legend: false, outcome, stopAtWin };
  const cards = games.map(({ seed, moves }) => {
    const caption = `${seedCaption(seed, generator)}: ${counted(moves.length, 'move')}`;
    const board = drawGame(moves, { ...options, caption: listMoves ? '' : caption });
    return listMoves ? withMoves(board, caption, moves) : board;
  });
  /** How many cells wide a card is. */
  const span = listMoves ? PAGE.columns : 1;
  const across = Math.max(PAGE.columns / span, isPaged ? 0 : Math.ceil(Math.sqrt(cards.length) / span));
  const pages = isPaged ? inPages(cards, across * PAGE.rows) : [cards];
  const width = across * span * CELL;
  const height = isPaged ? PAGE.height : Math.ceil(cards.length / across) * CELL + HEADING + 2 * MARGIN;
  const size = isPaged
    ? { width: PAPERS[paper].width / POINTS, height: PAPERS[paper].height / POINTS }
    : { width: width + 2 * MARGIN, height };
  const title = titleOf(selection, `Not Connect Four: ${theme.title}`);
  const seeds = `${summary}. The seeds are ${games.map(({ seed }) => seed).join(', ')}.`;

  function drawPage(t: Turtle, page: Drawing[], index: number): void {
    t.local({ x: -width / 2, y: height / 2 - MARGIN }, () => {
      const room = { align: 'left', width: width - (legend ? 800 : 60) } as const;
      t.penColor('ink')
        .teleport(30, -50)
        .use(label, title, { size: 50, bold: true, height: 92, ...room });
      t.penColor('muted')
        .teleport(30, -115)
        .use(label, summary, { size: 32, ...room });
      if (legend && index === 0) {
        portraits(t, theme, 210, (i) => ({ x: width - 110 - 180 * (3 - i), y: -70, scale: 0.8 }));
      }
      for (const [i, card] of page.entries()) {
        const [x, y] = [((i % across) + 0.5) * span * CELL, -HEADING - (Math.floor(i / across) + 0.5) * CELL];
        t.local({ x, y, scale: (CELL - 14) / card.height }, () => t.place(card));
      }
    });
    if (pages.length > 1)
      t.penColor('muted')
        .teleport(0, 60 - height / 2)
        .use(label, `Page ${index + 1} of ${pages.length}`, { size: 24 });
  }

  return pages.map((page, index) => {
    const description = [seeds, ...(listMoves ? page.map((card) => card.description) : [])].join(' ');
    // Shorter paper holds the same games a little smaller, so a page number means the same in every classroom.
    const program = (t: Turtle) => t.local({ scale: size.height / height }, () => drawPage(t, page, index));
    return draw(program, { ...size, background: 'paper', title, description });
  });
}

/** A board with its moves beside it. They stand in columns, so that whoever types them keeps their place. */
function withMoves(board: Drawing, caption: string, moves: readonly Move[]): Drawing {
  // In print, [] looks like the box of a missing letter.
  const lines = moves.length > 0 ? pythonLines(moves) : ['[ ]'];
  function program(t: Turtle): void {
    t.local({ x: -CELL, scale: CELL / board.width }, () => t.place(board));
    t.local({ x: 30 - CELL / 2, y: 190 }, () => {
      t.penColor('ink').use(label, caption, { size: 38, bold: true, align: 'left', width: 6 * MOVE.width });
      for (const [row, line] of lines.entries()) {
        for (const [column, move] of line.split(/(?<=\],) /).entries()) {
          t.teleport(column * MOVE.width, -(row + 1.5) * MOVE.height).write(move, { size: 38 });
        }
      }
    });
  }
  return draw(program, { width: PAGE.columns * CELL, height: CELL, description: `${caption}. ${lines.join('')}.` });
}

/** Boards of very intricate tokens go fewer to a page, as one drawing could not hold twelve. */
function inPages(cards: Drawing[], most: number): Drawing[][] {
  const heaviest = Math.max(...cards.map((card) => sceneOf(card, 'games').segments));
  const count = Math.max(1, Math.min(most, Math.floor((0.9 * MOST_SEGMENTS) / heaviest)));
  return Array.from({ length: Math.ceil(cards.length / count) }, (_, i) => cards.slice(i * count, (i + 1) * count));
}
