import { dirname, extname } from 'node:path';
import { drawGame } from '../../board/picture/draw-game.ts';
import { seedCaption } from '../../board/random-game.ts';
import { recordTheme } from '../../board/record-theme.ts';
import type { Theme } from '../../board/theme.ts';
import { TurtleboardError } from '../../error.ts';
import { counted } from '../../text/plural.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { formatOf, type Look } from '../formats.ts';
import { lookOf, type OutputFlags } from '../output.ts';
import { withProgress } from '../progress.ts';
import { savePDF } from '../save-pdf.ts';
import { checkDestination, writeAtomically } from '../write-file.ts';
import type { Search } from './choose-search.ts';
import { drawContactSheet, POINTS } from './contact-sheet.ts';
import type { Found } from './run-search.ts';

export interface PictureFlags extends OutputFlags {
  legend?: boolean;
}

const SEED = '{seed}';
const MOST_PICTURES = 1000;
/** On a contact sheet that is one picture, with no pages. */
const MOST_IN_ONE = 36;

/** Where a search's pictures go: on a contact sheet, or each in a file. Making one checks the flags. */
export class Pictures {
  readonly #file: string;
  readonly #look: Look;
  readonly #hasLegend: boolean;
  readonly #kind: 'files' | 'pages' | 'one';

  static askedFor(flags: PictureFlags): Pictures | undefined {
    const look = lookOf(flags);
    if (flags.output !== undefined) return new Pictures(flags.output, look, flags.legend !== false);
    if (flags.legend === false)
      throw badArgument('--no-legend is for a saved picture. Add -o FILE, as in -o sheet.pdf.');
    return undefined;
  }

  constructor(file: string, look: Look, hasLegend: boolean) {
    [this.#file, this.#look, this.#hasLegend] = [file, look, hasLegend];
    this.#kind = file.includes(SEED) ? 'files' : extname(file).toLowerCase() === '.pdf' ? 'pages' : 'one';
    const slip = /\{(?!seed\})\w*\}/.exec(file)?.[0];
    if (slip) throw badArgument(`${slip} stands for nothing in a file's name. Did you mean ${SEED}?`);
    if (dirname(file).includes(SEED)) throw badArgument(`Put ${SEED} in the file's name, not in a folder's.`);
    if (this.#kind === 'one' && look.animated) {
      throw badArgument(
        `A contact sheet cannot move. For a file of each game, write -o "game-${SEED}${extname(file)}".`,
      );
    }
    checkDestination(file);
  }

  checkCount(count: number): void {
    if (count > MOST_PICTURES) {
      const message = 'One search saves at most 1,000 pictures, and more games fit. Add --first, or try fewer seeds.';
      throw new TurtleboardError('too-large', message);
    }
    if (this.#kind === 'one' && count > MOST_IN_ONE) {
      const message = `One picture holds at most ${MOST_IN_ONE} games, and more fit. Add --first, or use -o sheet.pdf.`;
      throw new TurtleboardError('too-large', message);
    }
  }

  /** Gives the words that say what was saved. */
  async save(games: Found[], search: Search, given: Theme): Promise<string> {
    const theme = recordTheme(given);
    if (this.#kind === 'files') return this.#saveEach(games, search, theme);
    const pages = drawContactSheet(games, search, theme, {
      hasLegend: this.#hasLegend,
      isPaged: this.#kind === 'pages',
    });
    const { palette, scale = 1 } = this.#look;
    if (this.#kind === 'pages') await savePDF(this.#file, pages, { palette, scale: scale * POINTS });
    else writeAtomically(this.#file, await formatOf(this.#file).render(pages[0], this.#look));
    return `Saved ${this.#file}`;
  }

  async #saveEach(games: Found[], { generator }: Search, theme: Theme): Promise<string> {
    const files = games.map(({ seed }) => this.#file.replaceAll(SEED, String(seed)));
    for (const file of files) checkDestination(file);
    await withProgress(async (show) => {
      for (const [i, { seed, moves }] of games.entries()) {
        const drawing = drawGame(moves, { theme, legend: this.#hasLegend, caption: seedCaption(seed, generator) });
        const onProgress = (share: number) => show((i + share) / games.length);
        writeAtomically(files[i], await formatOf(files[i]).render(drawing, { ...this.#look, onProgress }));
        onProgress(1);
      }
    });
    if (files.length === 1) return `Saved ${files[0]}`;
    return `Saved ${counted(files.length, 'picture')}, from ${files[0]} to ${files.at(-1)}`;
  }
}
