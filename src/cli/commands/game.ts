import type { Command } from 'commander';
import { parseMoves } from '../../board/move-list.ts';
import { drawGame, gameToShow } from '../../board/picture/draw-game.ts';
import { formatBoard } from '../../board/text-board.ts';
import { TurtleboardError } from '../../error.ts';
import { chooseMoves, FIXED_NAMES, type MoveFlags } from '../choose-moves.ts';
import { chooseTheme, THEME_NAMES, themeFile } from '../choose-theme.ts';
import { examples } from '../help.ts';
import { addOutputOptions, Output, type OutputFlags } from '../output.ts';
import { readInput } from '../read-input.ts';
import { addWatchOptions, shouldWatch, type WatchFlags, watch } from '../watch.ts';

interface GameFlags extends MoveFlags, OutputFlags, WatchFlags {
  theme?: string;
  stopAtWin?: boolean;
  caption?: string;
}

const EXAMPLES = {
  game: 'print a new game, and its seed',
  'game --seed "Year 9 B" -o game.png --scale 2': 'save the game of a seed',
  'game --moves "c2 d1 c4" --json': 'give your own moves to another program',
  'game friday.csv --stop-at-win -o friday.svg': 'draw the moves in a file, up to the win',
  'game --fixed one-of-each --theme weather.ts -o tokens.png': 'try your own tokens',
  'game --theme weather.ts -o game.png --watch': 'draw the game again whenever you save your theme',
};

export function addGame(program: Command): void {
  const command = program
    .command('game')
    .description('show a game of Not Connect Four')
    .argument('[file]', 'a list of moves, or - to read standard input')
    .option('--seed <seed>', 'the game of this number or text')
    .option('--moves <text>', 'these moves, such as "c2 d1 c4"')
    .option('--fixed <name>', `a game for trying tokens: ${FIXED_NAMES.join(', ')}`)
    .option('--theme <name|file>', `the tokens: ${THEME_NAMES.join(', ')}, or a .ts or .js file`)
    .option('--stop-at-win', 'leave out the moves after the winning one')
    .option('--caption <text>', 'a few words to show with the board');
  addWatchOptions(addOutputOptions(command)).addHelpText('after', examples(EXAMPLES)).action(showGame);
}

async function showGame(file: string | undefined, flags: GameFlags): Promise<void> {
  const { stopAtWin = false, caption } = flags;
  const output = new Output(flags);
  if (shouldWatch(flags)) return watchGame(file, flags, output);
  const { moves, pickedSeed } = await chooseMoves(file, flags);
  const theme = await chooseTheme(flags.theme);
  const game = gameToShow(moves, stopAtWin);
  const names = theme.tokens.map(({ name }) => name);
  if (pickedSeed !== undefined) tellSeed(pickedSeed, output);
  await output.give({
    drawing: () => drawGame(moves, { theme, stopAtWin, caption }),
    text: () => [caption, formatBoard(game, names)].filter(Boolean).join('\n\n'),
    data: game,
  });
}

/** Each save shows the same game, so a seed is picked, or standard input read, only once. */
async function watchGame(file: string | undefined, flags: GameFlags, output: Output): Promise<never> {
  const files = [themeFile(flags.theme), file === '-' ? undefined : file].filter((name) => name !== undefined);
  if (files.length === 0) {
    throw new TurtleboardError('bad-argument', '--watch needs a file to watch. Add one, as in --theme weather.ts.');
  }
  const input = file === '-' ? await readInput(file) : undefined;
  if (input) parseMoves(input);
  const { pickedSeed } = file === undefined ? await chooseMoves(file, flags) : {};
  if (pickedSeed !== undefined) tellSeed(pickedSeed, output);
  return watch(files, flags, { input, args: pickedSeed === undefined ? [] : [`--seed=${pickedSeed}`] });
}

function tellSeed(seed: number, output: Output): void {
  output.tell(`Seed ${seed}. For this game again, add --seed ${seed}`);
}
