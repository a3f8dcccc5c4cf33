import type { Command } from 'commander';
import { describeFilter, findGames, type GameFilter, type SeededGame } from '../../board/game-filter.ts';
import { GENERATORS, type Generator } from '../../board/random-game.ts';
import { recordTheme } from '../../board/record-theme.ts';
import { MOST_MOVES, type TokenType } from '../../board/rules.ts';
import { quote, TurtleboardError } from '../../error.ts';
import { counted, plural } from '../../text/plural.ts';
import { numberIn, rangeIn } from '../../text/typed.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { choose, chooseSeconds, GENERATOR_OPTION, timeoutOption } from '../flags.ts';
import { checkCount, saveGames, searchOutput } from '../game-pictures.ts';
import { addOutputOptions, type OutputFlags } from '../output.ts';
import { chooseTheme, THEME_OPTION } from '../own-code.ts';
import { CLEAR_LINE, note, printPart } from '../terminal.ts';

interface GamesFlags extends OutputFlags {
  seeds: string;
  winner?: string;
  length?: string;
  first?: string;
  generator?: string;
  theme?: string;
  timeout?: string;
  legend: boolean;
}

interface Search {
  seeds: { min: number; max: number };
  filter: GameFilter;
  /** It stops once so many games fit. */
  most: number;
  generator: Generator;
}

const MOST_SEEDS = 10_000_000;
const BATCH = 2000;
/** In milliseconds. A terminal's line is written over, but a log keeps every one. */
const [QUIET_START, BETWEEN_LOG_LINES] = [500, 5000];

export const EXAMPLES = {
  'games --seeds 1-10000 --winner 3 --length 38-42': 'the seeds in which token 3 wins on a nearly full board',
  'games --seeds 1-1000 --winner tie --first 12 -o sheet.pdf': 'twelve ties on a contact sheet',
  'games --seeds 1-30 --generator python -o "game-{seed}.png"': "a picture for each of a class's Python seeds",
};

export function define(command: Command): void {
  command
    .description('find the seeds whose games have a winner or a length')
    .requiredOption('--seeds <from-to>', 'the seeds to try, such as 1-10000')
    .option('--winner <token>', 'only games won by token 1, 2, 3 or 4, or only a tie')
    .option('--length <from-to>', 'only games of so many moves, such as 38-42')
    .option('--first <count>', 'stop after so many games that fit')
    .option(...GENERATOR_OPTION)
    .option(...THEME_OPTION)
    .option(...timeoutOption())
    .option('--no-legend', "leave out the tokens' names");
  addOutputOptions(command, 'a contact sheet, or with {seed} in the name a picture of each').action(runGames);
}

async function runGames(flags: GamesFlags): Promise<void> {
  const { output: file, legend, json } = flags;
  const search = chooseSearch(flags);
  const output = searchOutput(flags);
  const theme = await chooseTheme(flags.theme, { seconds: chooseSeconds(flags) });
  const names = theme.tokens.map(({ name }) => name);
  const digits = Math.max(String(search.seeds.min).length, String(search.seeds.max).length);
  let opening = '[';

  /** Prints games as they are found, since millions would not fit in memory. Gives false once no one is reading. */
  async function list(found: SeededGame[]): Promise<boolean> {
    if (found.length === 0) return true;
    if (!json) return printPart(found.map((game) => lineOf(game, names, digits)).join(''));
    const text = opening + JSON.stringify(found).slice(1, -1);
    opening = ',';
    return printPart(text);
  }

  const games: SeededGame[] = [];
  const count = await runSearch(search, async (found) => {
    if (file === undefined) return list(found);
    checkCount(file, games.push(...found));
    return true;
  });
  const wanted = describeFilter(search.filter, names);
  const summary = `${counted(count, 'game')} ${wanted}`.trim();
  const selection = { games, summary, generator: search.generator, legend };
  const saved =
    file && count > 0 && (await saveGames(file, { ...selection, theme: recordTheme(theme) }, output.options));
  await list(games);
  if (json) await printPart(count > 0 ? ']\n' : '[]\n');
  if (count === 0) {
    note(
      `No game ${wanted} was found in ${counted(search.seeds.max - search.seeds.min + 1, 'seed')}. Try more seeds, or ask for less.`,
    );
    process.exitCode = 1;
  }
  if (saved) output.tell(saved);
}

function lineOf({ seed, moves: { length }, winner, winningMove }: SeededGame, names: string[], digits: number): string {
  const outcome = winner === null ? 'a tie' : `${names[winner - 1]} (${winner}) wins at move ${winningMove}`;
  const moves = `${String(length).padStart(2)} ${plural(length, 'move ', 'moves')}`;
  return `${String(seed).padEnd(digits)}  ${moves}  ${outcome}\n`;
}

function chooseSearch(flags: GamesFlags): Search {
  const seeds = wholeRange('--seeds', flags.seeds, '1-10000');
  if (/(?<![\d,])0\d/.test(flags.seeds))
    throw badArgument('--seeds are plain numbers, and 007 is another seed than 7. Leave out the zeros.');
  if (seeds.max - seeds.min >= MOST_SEEDS) {
    const count = (seeds.max - seeds.min + 1).toLocaleString('en');
    throw new TurtleboardError('too-large', `One search tries at most 10,000,000 seeds, and this one has ${count}.`);
  }
  const length = flags.length === undefined ? undefined : wholeRange('--length', flags.length, '38-42');
  if (length && (length.min < 0 || length.max > MOST_MOVES)) {
    throw badArgument(`A game has 0 to ${MOST_MOVES} moves, but --length is ${quote(flags.length ?? '')}.`);
  }
  const most = flags.first === undefined ? Infinity : numberIn(flags.first);
  if (flags.first !== undefined && !(Number.isInteger(most) && most > 0)) {
    throw badArgument(`--first must be a whole number above 0, but got ${quote(flags.first)}.`);
  }
  const generator = choose('--generator', flags.generator, GENERATORS);
  return { seeds, filter: { winner: winnerIn(flags.winner), length }, most, generator };
}

function winnerIn(text: string | undefined): GameFilter['winner'] {
  if (text === undefined) return undefined;
  const winner = choose('--winner', text, ['1', '2', '3', '4', 'tie']);
  return winner === 'tie' ? winner : (Number(winner) as TokenType);
}

/** One number is a range of one. */
function wholeRange(flag: string, text: string, example: string): { min: number; max: number } {
  const { min, max } = rangeIn(text) ?? { min: numberIn(text), max: numberIn(text) };
  if (!Number.isInteger(min) || !Number.isInteger(max)) {
    throw badArgument(`${flag} takes whole numbers from one to another, such as ${example}, but got ${quote(text)}.`);
  }
  if (min > max) throw badArgument(`${flag} runs from the smaller number to the larger. Did you mean ${max}-${min}?`);
  return { min, max };
}

/** Hands over the games that fit, a batch at a time, for as long as `take` answers true. Gives their number. */
export async function runSearch(
  { seeds, filter, most, generator }: Search,
  take: (found: SeededGame[]) => Promise<boolean>,
  terminal: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
  now = () => performance.now(),
): Promise<number> {
  const total = seeds.max - seeds.min + 1;
  let [tried, count, reportAt] = [0, 0, now() + (terminal.isTTY ? QUIET_START : BETWEEN_LOG_LINES)];
  while (tried < total && count < most) {
    const isDue = now() >= reportAt;
    const status = `Searched ${Math.floor((100 * tried) / total)}% of ${counted(total, 'seed')}; ${counted(count, 'game')} so far`;
    if (isDue) terminal.write(terminal.isTTY ? status : `${status}\n`);
    if (isDue && !terminal.isTTY) reportAt = now() + BETWEEN_LOG_LINES;
    const found: SeededGame[] = [];
    const size = Math.min(BATCH, total - tried);
    for (const game of findGames(seeds.min + tried, size, filter, generator)) {
      found.push(game);
      if (count + found.length === most) break;
    }
    tried += size;
    count += found.length;
    if (isDue && terminal.isTTY) terminal.write(CLEAR_LINE);
    if (!(await take(found))) break;
  }
  return count;
}
