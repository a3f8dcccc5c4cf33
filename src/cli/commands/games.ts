import type { Command } from 'commander';
import { describeFilter, findGames, type GameFilter, type SeededGame } from '../../board/game-filter.ts';
import { pythonLines } from '../../board/move-list.ts';
import { GENERATORS, type Generator } from '../../board/random-game.ts';
import { recordTheme } from '../../board/record-theme.ts';
import { MOST_MOVES, type TokenType, withoutOutcome } from '../../board/rules.ts';
import { quote } from '../../error.ts';
import type { Range } from '../../numbers/puzzle.ts';
import { counted, plural } from '../../text/plural.ts';
import { numberIn } from '../../text/typed.ts';
import { badArgument } from '../../turtle/arguments.ts';
import {
  choose,
  choosePaper,
  chooseSeconds,
  GENERATOR_OPTION,
  NO_OUTCOME_OPTION,
  PAPER_OPTION,
  parseSeedSpans,
  sizeOf,
  timeoutOption,
  wholeRange,
} from '../flags.ts';
import { checkCount, type PictureFlags, saveGames, searchOutput } from '../game-pictures.ts';
import { addOutputOptions } from '../output.ts';
import { chooseTheme, THEME_OPTION } from '../own-code.ts';
import { CLEAR_LINE, note, printPart } from '../terminal.ts';

interface GamesFlags extends PictureFlags {
  seeds: string;
  winner?: string;
  length?: string;
  first?: string;
  generator?: string;
  theme?: string;
  timeout?: string;
}

interface Search {
  seeds: Range[];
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
  'games --seeds 2,13,7 --list-moves --no-outcome -o lab.pdf': 'a handout of three games and their moves',
};

export function define(command: Command): void {
  command
    .description('find games by their winner or length, or make a handout')
    .requiredOption('--seeds <list>', 'the seeds to try, such as 1-10000 or 2,13,7')
    .option('--winner <token>', 'only games won by token 1, 2, 3 or 4, or only a tie')
    .option('--length <from-to>', 'only games of so many moves, such as 38-42')
    .option('--first <count>', 'stop after so many games that fit')
    .option(...GENERATOR_OPTION)
    .option(...THEME_OPTION)
    .option(...timeoutOption())
    .option('--no-legend', "leave out the tokens' names")
    .option(...NO_OUTCOME_OPTION)
    .option('--stop-at-win', 'draw each board only as far as its winning move')
    .option('--list-moves', "show each game's moves as a Python list")
    .option('--title <text>', 'the heading of the sheet')
    .option(...PAPER_OPTION);
  addOutputOptions(command, 'a contact sheet, or with {seed} in the name a picture of each').action(runGames);
}

async function runGames(flags: GamesFlags): Promise<void> {
  const { output: file, legend, outcome, stopAtWin, listMoves, title, json } = flags;
  const search = chooseSearch(flags);
  const output = searchOutput(flags);
  const paper = choosePaper(flags.paper);
  const theme = await chooseTheme(flags.theme, { seconds: chooseSeconds(flags) });
  const names = theme.tokens.map(({ name }) => name);
  const digits = search.seeds.reduce((most, { min, max }) => Math.max(most, `${min}`.length, `${max}`.length), 0);
  let opening = '[';

  /** Prints games as they are found, since millions would not fit in memory. Gives false once no one is reading. */
  async function list(found: SeededGame[]): Promise<boolean> {
    if (found.length === 0) return true;
    if (!json) return printPart(found.map((game) => textOf(game, names, digits, flags)).join(''));
    const text = opening + JSON.stringify(outcome ? found : found.map(withoutOutcome)).slice(1, -1);
    opening = ',';
    return printPart(text);
  }

  const games: SeededGame[] = [];
  const count = await runSearch(search, async (found) => {
    if (file === undefined) return list(found);
    checkCount(file, games.push(...found));
    return true;
  });
  const shown = describeFilter(outcome ? search.filter : { length: search.filter.length }, names);
  const summary = `${counted(count, 'game')} ${shown}`.trim() + (stopAtWin ? ', drawn as far as any win' : '');
  const { generator } = search;
  const selection = { games, summary, generator, legend, outcome, stopAtWin, listMoves, title, paper };
  const saved =
    file && count > 0 && (await saveGames(file, { ...selection, theme: recordTheme(theme) }, output.options));
  await list(games);
  if (json) await printPart(count > 0 ? ']\n' : '[]\n');
  if (count === 0) {
    const wanted = describeFilter(search.filter, names);
    note(`No game ${wanted} was found in ${counted(sizeOf(search.seeds), 'seed')}. Try more seeds, or ask for less.`);
    process.exitCode = 1;
  }
  if (saved) output.tell(saved);
}

function textOf(game: SeededGame, names: string[], digits: number, flags: GamesFlags): string {
  const { seed, moves, winner, winningMove } = game;
  const outcome = winner === null ? 'a tie' : `${names[winner - 1]} (${winner}) wins at move ${winningMove}`;
  const length = `${String(moves.length).padStart(2)} ${plural(moves.length, 'move ', 'moves')}`;
  const line = `${String(seed).padEnd(digits)}  ${flags.outcome ? `${length}  ${outcome}` : length.trimEnd()}\n`;
  return flags.listMoves ? `${line}${pythonLines(moves).join('\n')}\n\n` : line;
}

function chooseSearch(flags: GamesFlags): Search {
  const seeds = parseSeedSpans(flags.seeds, MOST_SEEDS);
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

function* batchesOf(seeds: Range[]): Iterable<[first: number, size: number]> {
  for (const { min, max } of seeds) {
    for (let first = min; first <= max; first += BATCH) yield [first, Math.min(BATCH, max - first + 1)];
  }
}

/** Hands over the games that fit, a batch at a time, for as long as `take` answers true. Gives their number. */
export async function runSearch(
  { seeds, filter, most, generator }: Search,
  take: (found: SeededGame[]) => Promise<boolean>,
  terminal: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
  now = () => performance.now(),
): Promise<number> {
  const total = sizeOf(seeds);
  let [tried, count, reportAt] = [0, 0, now() + (terminal.isTTY ? QUIET_START : BETWEEN_LOG_LINES)];
  for (const [first, size] of batchesOf(seeds)) {
    const isDue = now() >= reportAt;
    const status = `Searched ${Math.floor((100 * tried) / total)}% of ${counted(total, 'seed')}; ${counted(count, 'game')} so far`;
    if (isDue) terminal.write(terminal.isTTY ? status : `${status}\n`);
    if (isDue && !terminal.isTTY) reportAt = now() + BETWEEN_LOG_LINES;
    const found: SeededGame[] = [];
    for (const game of findGames(first, size, filter, generator)) {
      found.push(game);
      if (count + found.length === most) break;
    }
    tried += size;
    count += found.length;
    if (isDue && terminal.isTTY) terminal.write(CLEAR_LINE);
    if (!(await take(found)) || count === most) break;
  }
  return count;
}
