import type { Command } from 'commander';
import { fixedGames } from '../../board/fixed-games.ts';
import { parseMoves } from '../../board/move-list.ts';
import { drawGame, gameToShow } from '../../board/picture/draw-game.ts';
import { GENERATORS, randomGame, seedCaption } from '../../board/random-game.ts';
import { withoutActs } from '../../board/record-theme.ts';
import { type Move, resolveGame, withoutOutcome } from '../../board/rules.ts';
import { formatBoard } from '../../board/words.ts';
import { oneOf, quote } from '../../error.ts';
import { freshSeed } from '../../random.ts';
import { isScript } from '../../run/files/names.ts';
import { SECONDS } from '../../run/limits.ts';
import { counted } from '../../text/plural.ts';
import { numberIn, seedIn } from '../../text/typed.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { choose, chooseSeconds, GENERATOR_OPTION, NO_OUTCOME_OPTION } from '../flags.ts';
import { addOutputOptions, isPicture, Output, type OutputFlags } from '../output.ts';
import { chooseTheme, type RunSettings, THEME_OPTION, themeFile } from '../own-code.ts';
import { readInput } from '../read-input.ts';
import { addWatchOptions, shouldWatch, type WatchFlags, watch } from '../watch.ts';

interface GameFlags extends OutputFlags, WatchFlags {
  seed?: string;
  generator?: string;
  moves?: string;
  fixed?: string;
  theme?: string;
  stopAtWin?: boolean;
  caption?: string;
  step?: string;
  legend?: boolean;
  outcome: boolean;
}

interface Moves {
  moves: readonly Move[];
  /** The seed, if the command chose it. */
  picked?: { seed: number; caption: string };
}

const kebabCase = (name: string) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const FIXED = Object.fromEntries(Object.entries(fixedGames).map(([name, moves]) => [kebabCase(name), moves]));
const FIXED_NAMES = Object.keys(FIXED);

export const EXAMPLES = {
  game: 'print a new game, and its seed',
  'game --seed "Year 9 B" -o game.png --scale 2': 'save the game of a seed',
  'game --seed 42 --generator python --step 10': "a Python student's game, after ten moves",
  'game --seed 7 --theme numbered --no-outcome -o quiz.png': 'a plain board that does not say who won',
  'game --moves "c2 d1 c4" --json': 'give your own moves to another program',
  'game friday.csv --stop-at-win -o friday.svg': 'draw the moves in a file, up to the win',
  'game --fixed one-of-each --theme weather.ts -o tokens.png': 'try your own tokens',
  'game --theme weather.ts -o game.png --watch': 'draw the game again whenever you save your theme',
};

export function define(command: Command): void {
  command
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
    .option(...NO_OUTCOME_OPTION)
    .option('--caption <text>', 'a few words to show with the board');
  addWatchOptions(addOutputOptions(command)).action(showGame);
}

async function showGame(file: string | undefined, flags: GameFlags): Promise<void> {
  const output = new Output(flags);
  if (flags.step !== undefined && flags.animated) {
    throw badArgument('--step asks for a still picture, and --animated for a moving one. Keep one.');
  }
  const seconds = chooseSeconds(flags);
  if (!shouldWatch(flags)) return show(await chooseMoves(file, flags), flags, output, { seconds });

  const list = file === '-' ? undefined : file;
  const files = [themeFile(flags.theme), list].filter((name) => name !== undefined);
  if (files.length === 0) throw badArgument('--watch needs a file to watch. Add one, as in --theme weather.ts.');
  // Each save shows the same game, so a seed is picked, or standard input read, only once.
  const { moves, picked } = list === undefined ? await chooseMoves(file, flags) : {};
  if (picked) output.tellSeed(picked.seed, 'game', picked.caption);
  return watch(files, seconds ?? SECONDS.script, async (settings) =>
    show(moves ? { moves } : await chooseMoves(file, flags), flags, output, settings),
  );
}

async function show({ moves, picked }: Moves, flags: GameFlags, output: Output, settings: RunSettings): Promise<void> {
  const { stopAtWin = false, caption, legend } = flags;
  const whole = gameToShow(moves, stopAtWin);
  const step = flags.step === undefined ? undefined : stepIn(flags.step, whole.moves.length);
  const game = resolveGame(whole.moves.slice(0, step));
  const theme = await chooseTheme(flags.theme, settings);
  const names = theme.tokens.map(({ name }) => name);
  // A game that is still going on is no tie.
  const outcome = flags.outcome && (game.winner !== null || game.moves.length === whole.moves.length);
  if (picked) output.tellSeed(picked.seed, 'game', picked.caption);
  await output.give({
    async drawing() {
      const shown = output.animated ? theme : withoutActs(theme);
      const drawing = drawGame(game.moves, { theme: shown, outcome, caption, legend });
      return step === undefined ? drawing : (await import('../../spec/at-step.ts')).atStep(drawing, { step });
    },
    text: () => [caption, formatBoard(game, names, outcome)].filter(Boolean).join('\n\n'),
    data: flags.outcome ? game : withoutOutcome(game),
  });
}

function stepIn(text: string, moves: number): number {
  const step = numberIn(text);
  if (Number.isInteger(step) && step >= 0 && step <= moves) return step;
  throw badArgument(
    `This game has ${counted(moves, 'move')}, so --step runs from 0 to ${moves}, but got ${quote(text)}.`,
  );
}

/** The moves from the one source that was given. With none, a seed is picked. */
async function chooseMoves(file: string | undefined, flags: GameFlags): Promise<Moves> {
  const { seed, moves, fixed } = flags;
  const sources = { [`the file "${file}"`]: file, '--seed': seed, '--moves': moves, '--fixed': fixed };
  const given = Object.keys(sources).filter((name) => sources[name] !== undefined);
  if (given.length > 1) {
    if (file !== undefined) refuseIfMisplaced(file);
    const advice = file === undefined ? '' : ' If a value has spaces, put it in quotes.';
    throw badArgument(`A game has one source of moves, but got ${given.join(' and ')}. Keep one.${advice}`);
  }
  if (flags.generator !== undefined && given.length > 0 && seed === undefined) {
    throw badArgument(`--generator is for a game from a seed, and ${given[0]} gives the game. Keep one.`);
  }
  const generator = choose('--generator', flags.generator, GENERATORS);
  if (file !== undefined) return { moves: await movesIn(file) };
  if (moves !== undefined) return { moves: parseMoves(moves) };
  if (fixed !== undefined) return { moves: FIXED[oneOf('--fixed', fixed, FIXED_NAMES)] };
  if (seed !== undefined) return { moves: randomGame(seed, { generator }) };
  const fresh = freshSeed();
  return { moves: randomGame(fresh, { generator }), picked: { seed: fresh, caption: seedCaption(fresh, generator) } };
}

async function movesIn(file: string): Promise<readonly Move[]> {
  try {
    return parseMoves(await readInput(file));
  } catch (error) {
    // A list of moves may have any name, so its name is doubted only now.
    if (((error as Error).cause as NodeJS.ErrnoException | undefined)?.code !== 'EISDIR') refuseIfMisplaced(file);
    throw error;
  }
}

/** A theme or a picture whose option was left out lands where the list of moves goes. */
function refuseIfMisplaced(file: string): void {
  if (!isScript(file) && !isPicture(file)) return;
  const advice = isScript(file)
    ? `To use it as the theme, write --theme ${file}`
    : `To save the picture, write -o ${file}`;
  throw badArgument(`A file named by itself is read as a list of moves. ${advice}.`);
}
