import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addCheck } from './commands/check.ts';
import { addCheckTheme } from './commands/check-theme.ts';
import { addDeal } from './commands/deal.ts';
import { addDraw } from './commands/draw.ts';
import { addGame } from './commands/game.ts';
import { addGames } from './commands/games.ts';
import { addMarkdown } from './commands/markdown.ts';
import { addPicture } from './commands/picture.ts';
import { addServe } from './commands/serve.ts';
import { addSite } from './commands/site.ts';
import { addSolve } from './commands/solve.ts';
import { addWorksheet } from './commands/worksheet.ts';
import { examples } from './help.ts';
import { commanderOutput } from './terminal.ts';

/** In the order that --help lists them. */
const COMMANDS = [
  addGame,
  addGames,
  addDraw,
  addCheckTheme,
  addDeal,
  addSolve,
  addCheck,
  addPicture,
  addMarkdown,
  addWorksheet,
  addServe,
  addSite,
];

export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('turtleboard/package.json');
  const program = new Command('turtleboard')
    .description('Turtle graphics, Not Connect Four, Countdown and Make 24, as text or as pictures.')
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', 'show the options and examples of a command')
    .showHelpAfterError('Add --help to see the options and some examples.')
    .configureOutput(commanderOutput)
    .exitOverride()
    .addHelpText(
      'after',
      examples({
        'game --seed 42': 'print a game',
        'game --seed 42 -o game.png': 'save its picture',
        'draw flower.ts -o flower.svg': 'save what your program draws',
      }),
    );
  for (const add of COMMANDS) add(program);
  return program;
}
