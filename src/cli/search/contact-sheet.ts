import { describeFilter } from '../../board/game-filter.ts';
import { drawGame } from '../../board/picture/draw-game.ts';
import { portraits } from '../../board/picture/legend.ts';
import { seedCaption } from '../../board/random-game.ts';
import { withoutActs } from '../../board/record-theme.ts';
import type { RecordedTheme } from '../../board/theme.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { type Drawing, MOST_SEGMENTS } from '../../drawing/scene.ts';
import { counted } from '../../text/plural.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Search } from './choose-search.ts';
import type { Found } from './run-search.ts';

/** A sheet is drawn this much larger than its page, so that it is a good size as a picture too. */
export const POINTS = 1 / 3;

const A4 = { width: 595 / POINTS, height: 842 / POINTS, columns: 3, boards: 12 };
const [CELL, MARGIN, HEADING] = [535, 90, 215];

/** The finished boards, on A4 pages or in one picture. Only the first page has the legend. */
export function drawContactSheet(
  games: Found[],
  search: Search,
  theme: RecordedTheme,
  { hasLegend, isPaged }: { hasLegend: boolean; isPaged: boolean },
): Drawing[] {
  const still = withoutActs(theme);
  const boards = games.map(({ seed, moves }) => {
    const caption = `${seedCaption(seed, search.generator)}: ${counted(moves.length, 'move')}`;
    return drawGame(moves, { theme: still, legend: false, caption });
  });
  const pages = isPaged ? inPages(boards) : [boards];
  const columns = isPaged ? A4.columns : Math.max(A4.columns, Math.ceil(Math.sqrt(boards.length)));
  const rows = Math.ceil(boards.length / columns);
  const { width, height } = isPaged
    ? A4
    : { width: columns * CELL + 2 * MARGIN, height: rows * CELL + HEADING + 2 * MARGIN };
  const title = `Not Connect Four: ${theme.title}`;
  const wanted = describeFilter(
    search.filter,
    theme.tokens.map(({ name }) => name),
  );
  const summary = `${counted(games.length, 'game')} ${wanted}`.trim();
  const description = `${summary}. The seeds are ${games.map(({ seed }) => seed).join(', ')}.`;

  function drawPage(t: Turtle, page: Drawing[], index: number): void {
    t.local({ x: (-columns * CELL) / 2, y: height / 2 - MARGIN }, () => {
      const room = { align: 'left', width: columns * CELL - 800 } as const;
      t.penColor('ink')
        .teleport(30, -50)
        .use(label, title, { size: 50, bold: true, ...room });
      t.penColor('muted')
        .teleport(30, -115)
        .use(label, summary, { size: 32, ...room });
      if (hasLegend && index === 0) {
        portraits(t, theme, 210, (i) => ({ x: columns * CELL - 110 - 180 * (3 - i), y: -70, scale: 0.8 }));
      }
      for (const [i, board] of page.entries()) {
        const [x, y] = [((i % columns) + 0.5) * CELL, -HEADING - (Math.floor(i / columns) + 0.5) * CELL];
        t.local({ x, y, scale: (CELL - 14) / board.width }, () => t.place(board));
      }
    });
    if (pages.length > 1)
      t.penColor('muted')
        .teleport(0, 60 - height / 2)
        .use(label, `Page ${index + 1} of ${pages.length}`, { size: 24 });
  }

  return pages.map((page, index) =>
    draw((t) => drawPage(t, page, index), { width, height, background: 'paper', title, description }),
  );
}

/** Boards of very intricate tokens go fewer to a page, as one drawing could not hold twelve. */
function inPages(boards: Drawing[]): Drawing[][] {
  const heaviest = Math.max(...boards.map((board) => sceneOf(board, 'games').segments));
  const count = Math.max(1, Math.min(A4.boards, Math.floor((0.9 * MOST_SEGMENTS) / heaviest)));
  return Array.from({ length: Math.ceil(boards.length / count) }, (_, i) => boards.slice(i * count, (i + 1) * count));
}
