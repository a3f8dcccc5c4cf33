import { createRequire } from 'node:module';
import { Command } from 'commander';
import { examples } from './help.ts';
import { refuseRepeats } from './repeated.ts';
import { commanderOutput } from './terminal.ts';

/** In the order that --help lists them. */
const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  game: async () => (await import('./commands/game.ts')).addGame,
  games: async () => (await import('./commands/games.ts')).addGames,
  draw: async () => (await import('./commands/draw.ts')).addDraw,
  'check-theme': async () => (await import('./commands/check-theme.ts')).addCheckTheme,
  deal: async () => (await import('./commands/deal.ts')).addDeal,
  solve: async () => (await import('./commands/solve.ts')).addSolve,
  check: async () => (await import('./commands/check.ts')).addCheck,
  picture: async () => (await import('./commands/picture.ts')).addPicture,
  markdown: async () => (await import('./commands/markdown.ts')).addMarkdown,
  worksheet: async () => (await import('./commands/worksheet.ts')).addWorksheet,
  serve: async () => (await import('./commands/serve.ts')).addServe,
  site: async () => (await import('./commands/site.ts')).addSite,
};

/** Given the name of a command, it loads only that one, and so starts sooner. */
export async function createProgram(name = ''): Promise<Command> {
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
  const wanted = Object.hasOwn(COMMANDS, name) ? [COMMANDS[name]] : Object.values(COMMANDS);
  for (const load of wanted) (await load())(program);
  program.commands.forEach(refuseRepeats);
  return program;
}
