import type { Command } from 'commander';
import { describeFilter } from '../../board/game-filter.ts';
import { counted } from '../../text/plural.ts';
import { GENERATOR_OPTION } from '../choose-moves.ts';
import { chooseTheme, THEME_OPTION } from '../choose-theme.ts';
import { EXTENSIONS } from '../formats.ts';
import { examples } from '../help.ts';
import { chooseSeconds, timeoutOption } from '../run-flags.ts';
import { chooseSearch, type SearchFlags } from '../search/choose-search.ts';
import { Listing } from '../search/listing.ts';
import { type PictureFlags, Pictures } from '../search/pictures.ts';
import { type Found, runSearch } from '../search/run-search.ts';
import { note, print, reserveOutput } from '../terminal.ts';

const EXAMPLES = {
  'games --seeds 1-10000 --winner 3 --length 38-42': 'the seeds in which token 3 wins on a nearly full board',
  'games --seeds 1-1000 --winner tie --first 12 -o sheet.pdf': 'twelve ties on a contact sheet',
  'games --seeds 1-30 --generator python -o "game-{seed}.png"': "a picture for each of a class's Python seeds",
};

export function addGames(program: Command): void {
  program
    .command('games')
    .description('find the seeds whose games have a winner or a length')
    .requiredOption('--seeds <from-to>', 'the seeds to try, such as 1-10000')
    .option('--winner <token>', 'only games won by token 1, 2, 3 or 4, or only a tie')
    .option('--length <from-to>', 'only games of so many moves, such as 38-42')
    .option('--first <count>', 'stop after so many games that fit')
    .option(...GENERATOR_OPTION)
    .option(...THEME_OPTION)
    .option(...timeoutOption())
    .option('-o, --output <file>', `save a contact sheet, or with {seed} in the name a picture of each: ${EXTENSIONS}`)
    .option('--palette <name>', 'light (the default) or dark; for SVG also auto')
    .option('--scale <number>', 'multiply the size of the pictures')
    .option('--no-legend', "leave out the tokens' names")
    .option('--animated', 'save SVGs that play; GIFs always do')
    .option('--no-loop', 'play each animation once')
    .option('--json', 'print the games as JSON, and nothing else')
    .addHelpText('after', examples(EXAMPLES))
    .action(findGames);
}

async function findGames(flags: SearchFlags & PictureFlags & { theme?: string; timeout?: string }): Promise<void> {
  const search = chooseSearch(flags);
  const pictures = Pictures.askedFor(flags);
  if (flags.json) reserveOutput();
  const theme = await chooseTheme(flags.theme, { seconds: chooseSeconds(flags) });
  const names = theme.tokens.map(({ name }) => name);
  const listing = new Listing(search, names, flags.json === true);
  const kept: Found[] = [];
  const { tried, count } = await runSearch(search, async (found) => {
    if (!pictures) return listing.add(found);
    pictures.checkCount(kept.push(...found));
    return true;
  });
  const saved = count > 0 && (await pictures?.save(kept, search, theme));
  await listing.add(kept);
  await listing.end();
  if (count === 0) {
    const wanted = describeFilter(search.filter, names);
    note(`No game ${wanted} was found in ${counted(tried, 'seed')}. Try more seeds, or ask for less.`);
    process.exitCode = 1;
  }
  if (saved) (flags.json ? note : print)(saved);
}
