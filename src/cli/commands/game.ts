import type { Command } from 'commander';
import { drawGame, gameToShow } from '../../board/picture/draw-game.ts';
import { seedCaption } from '../../board/random-game.ts';
import { withoutActs } from '../../board/record-theme.ts';
import { type Move, resolveGame } from '../../board/rules.ts';
import { formatBoard } from '../../board/words.ts';
import { quote, TurtleboardError } from '../../error.ts';
import { SECONDS } from '../../run/limits.ts';
import { counted } from '../../text/plural.ts';
import { numberIn, seedIn } from '../../text/typed.ts';
import { chooseGenerator, chooseMoves, FIXED_NAMES, GENERATOR_OPTION, type MoveFlags } from '../choose-moves.ts';
import { chooseTheme, THEME_OPTION, themeFile } from '../choose-theme.ts';
import { examples } from '../help.ts';
import { addOutputOptions, Output, type OutputFlags } from '../output.ts';
import { addRunOptions, chooseSeconds, type RunFlags, type RunSettings, shouldWatch } from '../run-flags.ts';

interface GameFlags extends MoveFlags, OutputFlags, RunFlags {
  theme?: string;
  stopAtWin?: boolean;
  caption?: string;
  step?: string;
  legend?: boolean;
}

const EXAMPLES = {
  game: 'print a new game, and its seed',
  'game --seed "Year 9 B" -o game.png --scale 2': 'save the game of a seed',
  'game --seed 42 --generator python --step 10': "a Python student's game, after ten moves",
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
    .option('--seed <seed>', 'the game of this number or text', seedIn)
    .option(...GENERATOR_OPTION)
    .option('--moves <text>', 'these moves, such as "c2 d1 c4"')
    .option('--fixed <name>', `a game for trying tokens: ${FIXED_NAMES.join(', ')}`)
    .option(...THEME_OPTION)
    .option('--stop-at-win', 'leave out the moves after the winning one')
    .option('--step <move>', 'the game as it stands after this move; 0 is the start')
    .option('--no-legend', 'draw only the board, its labels and the outcome')
    .option('--caption <text>', 'a few words to show with the board');
  addRunOptions(addOutputOptions(command)).addHelpText('after', examples(EXAMPLES)).action(showGame);
}

async function showGame(file: string | undefined, flags: GameFlags): Promise<void> {
  const output = new Output(flags);
  if (flags.step !== undefined && flags.animated) {
    const message = '--step asks for a still picture, and --animated for a moving one. Keep one.';
    throw new TurtleboardError('bad-argument', message);
  }
  const seconds = chooseSeconds(flags);
  if (!shouldWatch(flags)) return show(await chooseMoves(file, flags), flags, output, { seconds });

  const list = file === '-' ? undefined : file;
  const files = [themeFile(flags.theme), list].filter((name) => name !== undefined);
  if (files.length === 0) {
    throw new TurtleboardError('bad-argument', '--watch needs a file to watch. Add one, as in --theme weather.ts.');
  }
  // Each save shows the same game, so a seed is picked, or standard input read, only once.
  const { moves, pickedSeed } = list === undefined ? await chooseMoves(file, flags) : {};
  if (pickedSeed !== undefined) tellSeed(pickedSeed, output, flags);
  const { watch } = await import('../watch.ts');
  return watch(files, seconds ?? SECONDS.script, async (settings) =>
    show(moves ? { moves } : await chooseMoves(file, flags), flags, output, settings),
  );
}

async function show(
  { moves, pickedSeed }: { moves: readonly Move[]; pickedSeed?: number },
  flags: GameFlags,
  output: Output,
  settings: RunSettings,
): Promise<void> {
  const { stopAtWin = false, caption, legend } = flags;
  const whole = gameToShow(moves, stopAtWin);
  const step = flags.step === undefined ? undefined : stepIn(flags.step, whole.moves.length);
  const game = resolveGame(whole.moves.slice(0, step));
  const theme = await chooseTheme(flags.theme, settings);
  const names = theme.tokens.map(({ name }) => name);
  // A game that is still going on is no tie.
  const outcome = game.winner !== null || game.moves.length === whole.moves.length;
  if (pickedSeed !== undefined) tellSeed(pickedSeed, output, flags);
  await output.give({
    async drawing() {
      const drawing = drawGame(game.moves, {
        theme: output.animated ? theme : withoutActs(theme),
        outcome,
        caption,
        legend,
      });
      return step === undefined ? drawing : (await import('../../spec/at-step.ts')).atStep(drawing, { step });
    },
    text: () => [caption, formatBoard(game, names, outcome)].filter(Boolean).join('\n\n'),
    data: game,
  });
}

function stepIn(text: string, moves: number): number {
  const step = numberIn(text);
  if (Number.isInteger(step) && step >= 0 && step <= moves) return step;
  const message = `This game has ${counted(moves, 'move')}, so --step runs from 0 to ${moves}, but got ${quote(text)}.`;
  throw new TurtleboardError('bad-argument', message);
}

function tellSeed(seed: number, output: Output, { generator }: GameFlags): void {
  output.tellSeed(seed, 'game', seedCaption(seed, chooseGenerator(generator)));
}
