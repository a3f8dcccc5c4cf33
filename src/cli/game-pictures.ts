import { dirname, extname } from 'node:path';
import { drawGame } from '../board/picture/draw-game.ts';
import { seedCaption } from '../board/random-game.ts';
import { checkLength } from '../diagrams/sheet.ts';
import { TurtleboardError } from '../error.ts';
import { counted } from '../text/plural.ts';
import { badArgument } from '../turtle/arguments.ts';
import { drawContactSheet, POINTS, type Selection } from './contact-sheet.ts';
import { isPDF, Output, type OutputFlags, type SaveOptions, savePages } from './output.ts';
import { withProgress } from './terminal.ts';
import { checkDestination } from './write-file.ts';

export interface PictureFlags extends OutputFlags {
  legend: boolean;
  outcome: boolean;
  stopAtWin?: boolean;
  listMoves?: boolean;
  title?: string;
  paper?: string;
}

const SEED = '{seed}';
const MOST_PICTURES = 1000;
/** On a contact sheet that is one picture, with no pages. */
const MOST_IN_ONE = 36;

const isOnePicture = (file: string): boolean => !file.includes(SEED) && !isPDF(file);

/** Gives the output for a search's flags, once it is sure that they make sense. */
export function searchOutput(flags: PictureFlags): Output {
  const { output: file = '', legend, stopAtWin, listMoves, title, paper, json } = flags;
  const sheetFlag = (title !== undefined && '--title') || (paper !== undefined && '--paper');
  const pictureFlag = sheetFlag || (!legend && '--no-legend') || (stopAtWin && '--stop-at-win');
  if (!file && pictureFlag)
    throw badArgument(`${pictureFlag} is for a saved picture. Add -o FILE, as in -o sheet.pdf.`);
  if (!file && json && listMoves) throw badArgument('--json has the moves already. Leave out --list-moves.');
  if (file.includes(SEED) && (sheetFlag || listMoves)) {
    const flag = sheetFlag || '--list-moves';
    throw badArgument(`${flag} is for a sheet, and ${SEED} saves each game by itself. Use -o sheet.pdf.`);
  }
  if (paper !== undefined && !isPDF(file)) throw badArgument('--paper is for the pages of a PDF. Use -o sheet.pdf.');
  checkLength('title', title ?? '');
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
  const { games, generator, theme, legend, outcome, stopAtWin } = selection;
  const files = games.map(({ seed }) => file.replaceAll(SEED, String(seed)));
  for (const each of files) checkDestination(each);
  await withProgress(async (show) => {
    for (const [i, { seed, moves }] of games.entries()) {
      const drawing = drawGame(moves, { theme, legend, outcome, stopAtWin, caption: seedCaption(seed, generator) });
      const onProgress = (share: number) => show((i + share) / games.length);
      await savePages(files[i], [drawing], { ...options, onProgress });
      onProgress(1);
    }
  });
  if (files.length === 1) return `Saved ${files[0]}`;
  return `Saved ${counted(files.length, 'picture')}, from ${files[0]} to ${files.at(-1)}`;
}
