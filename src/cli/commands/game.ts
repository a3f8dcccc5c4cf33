import type { Command } from 'commander';
import { drawGame, gameToShow } from '../../board/picture/draw-game.ts';
import { formatBoard } from '../../board/text-board.ts';
import { chooseMoves, FIXED_NAMES, type MoveFlags } from '../choose-moves.ts';
import { chooseTheme, THEME_NAMES } from '../choose-theme.ts';
import { examples } from '../help.ts';
import { addOutputOptions, Output, type OutputFlags } from '../output.ts';

interface GameFlags extends MoveFlags, OutputFlags {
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
  addOutputOptions(command).addHelpText('after', examples(EXAMPLES)).action(showGame);
}

async function showGame(file: string | undefined, flags: GameFlags): Promise<void> {
  const { stopAtWin = false, caption } = flags;
  const output = new Output(flags);
  const { moves, pickedSeed } = await chooseMoves(file, flags);
  const theme = await chooseTheme(flags.theme);
  const game = gameToShow(moves, stopAtWin);
  const names = theme.tokens.map(({ name }) => name);
  if (pickedSeed !== undefined) output.tell(`Seed ${pickedSeed}. For this game again, add --seed ${pickedSeed}`);
  await output.give({
    drawing: () => drawGame(moves, { theme, stopAtWin, caption }),
    text: () => [caption, formatBoard(game, names)].filter(Boolean).join('\n\n'),
    data: game,
  });
}
