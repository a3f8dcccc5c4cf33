import { dirname, extname } from 'node:path';
import type { SeededGame } from '../board/game-filter.ts';
import { drawGame } from '../board/picture/draw-game.ts';
import { portraits } from '../board/picture/legend.ts';
import { type Generator, seedCaption } from '../board/random-game.ts';
import { withoutActs } from '../board/record-theme.ts';
import type { RecordedTheme } from '../board/theme.ts';
import { PAPERS } from '../diagrams/sheet.ts';
import { sceneOf } from '../drawing/parse.ts';
import { type Drawing, MOST_SEGMENTS } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { counted } from '../text/plural.ts';
import { badArgument } from '../turtle/arguments.ts';
import { draw } from '../turtle/draw.ts';
import { label } from '../turtle/label.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { isPDF, Output, type OutputFlags, type SaveOptions, savePages } from './output.ts';
import { withProgress } from './terminal.ts';
import { checkDestination } from './write-file.ts';

/** The games that a search found, and how they are shown. */
interface Selection {
  games: SeededGame[];
  /** Such as "12 games tied". */
  summary: string;
  generator: Generator;
  theme: RecordedTheme;
  legend: boolean;
}

const SEED = '{seed}';
const MOST_PICTURES = 1000;
/** On a contact sheet that is one picture, with no pages. */
const MOST_IN_ONE = 36;
/** A sheet is drawn this much larger than its page, so that it is a good size as a picture too. */
const POINTS = 1 / 3;
const PAGE = { width: PAPERS.a4.width / POINTS, height: PAPERS.a4.height / POINTS, columns: 3, boards: 12 };
const [CELL, MARGIN, HEADING] = [535, 90, 215];

const isOnePicture = (file: string): boolean => !file.includes(SEED) && !isPDF(file);

/** Gives the output for a search's flags, once it is sure that they make sense. */
export function searchOutput(flags: OutputFlags & { legend: boolean }): Output {
  const { output: file = '', legend } = flags;
  if (!file && !legend) throw badArgument('--no-legend is for a saved picture. Add -o FILE, as in -o sheet.pdf.');
  const unknown = /\{(?!seed\})\w*\}/.exec(file)?.[0];
  if (unknown) throw badArgument(`${unknown} stands for nothing in a file's name. Did you mean ${SEED}?`);
  if (dirname(file).includes(SEED)) throw badArgument(`Put ${SEED} in the file's name, not in a folder's.`);
  const output = new Output(flags);
  if (!output.animated || !isOnePicture(file)) return output;
  throw badArgument(`A contact sheet cannot move. For a file of each game, write -o "game-${SEED}${extname(file)}".`);
}

export function checkCount(file: string, count: number): void {
  if (count > MOST_PICTURES) {
    const message = 'One search saves at most 1,000 pictures, and more games fit. Add --first, or try fewer seeds.';
    throw new TurtleboardError('too-large', message);
  }
  if (isOnePicture(file) && count > MOST_IN_ONE) {
    const message = `One picture holds at most ${MOST_IN_ONE} games, and more fit. Add --first, or use -o sheet.pdf.`;
    throw new TurtleboardError('too-large', message);
  }
}

/** Saves a contact sheet, or a file for each game. Gives the words that say what was saved. */
export async function saveGames(file: string, selection: Selection, options: SaveOptions): Promise<string> {
  if (!file.includes(SEED)) {
    const scale = (options.scale ?? 1) * (isPDF(file) ? POINTS : 1);
    await savePages(file, drawContactSheet(selection, isPDF(file)), { ...options, scale });
    return `Saved ${file}`;
  }
  const { games, generator, theme, legend } = selection;
  const files = games.map(({ seed }) => file.replaceAll(SEED, String(seed)));
  for (const each of files) checkDestination(each);
  await withProgress(async (show) => {
    for (const [i, { seed, moves }] of games.entries()) {
      const drawing = drawGame(moves, { theme, legend, caption: seedCaption(seed, generator) });
      const onProgress = (share: number) => show((i + share) / games.length);
      await savePages(files[i], [drawing], { ...options, onProgress });
      onProgress(1);
    }
  });
  if (files.length === 1) return `Saved ${files[0]}`;
  return `Saved ${counted(files.length, 'picture')}, from ${files[0]} to ${files.at(-1)}`;
}

/** The finished boards, on A4 pages or in one picture. Only the first page has the legend. */
function drawContactSheet({ games, summary, generator, theme, legend }: Selection, isPaged: boolean): Drawing[] {
  const still = withoutActs(theme);
  const boards = games.map(({ seed, moves }) => {
    const caption = `${seedCaption(seed, generator)}: ${counted(moves.length, 'move')}`;
    return drawGame(moves, { theme: still, legend: false, caption });
  });
  const pages = isPaged ? inPages(boards) : [boards];
  const columns = isPaged ? PAGE.columns : Math.max(PAGE.columns, Math.ceil(Math.sqrt(boards.length)));
  const rows = Math.ceil(boards.length / columns);
  const { width, height } = isPaged
    ? PAGE
    : { width: columns * CELL + 2 * MARGIN, height: rows * CELL + HEADING + 2 * MARGIN };
  const title = `Not Connect Four: ${theme.title}`;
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
      if (legend && index === 0) {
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
  const count = Math.max(1, Math.min(PAGE.boards, Math.floor((0.9 * MOST_SEGMENTS) / heaviest)));
  return Array.from({ length: Math.ceil(boards.length / count) }, (_, i) => boards.slice(i * count, (i + 1) * count));
}
