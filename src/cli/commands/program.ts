import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { TurtleboardError } from '../../error.ts';
import { refuseRepeats } from '../flags.ts';
import { BAD_INPUT, commanderOutput, exit, note, SEE_HELP, watchPipes } from '../terminal.ts';

/** Command lines for a help page, each with what it does. */
type Examples = Record<string, string>;

/** In the order that --help lists them. */
const COMMANDS: Record<string, () => Promise<{ define(command: Command): void; EXAMPLES: Examples }>> = {
  game: () => import('./game.ts'),
  games: () => import('./games.ts'),
  draw: () => import('./draw.ts'),
  mark: () => import('./mark.ts'),
  'check-theme': () => import('./check-theme.ts'),
  deal: () => import('./deal.ts'),
  solve: () => import('./solve.ts'),
  check: () => import('./check.ts'),
  picture: () => import('./picture.ts'),
  markdown: () => import('./markdown.ts'),
  worksheet: () => import('./worksheet.ts'),
  serve: () => import('./serve.ts'),
  site: () => import('./site.ts'),
};

const EXAMPLES = {
  'game --seed 42': 'print a game',
  'game --seed 42 -o game.png': 'save its picture',
  'draw flower.ts -o flower.svg': 'save what your program draws',
};

/** Runs one command line and ends the process. A command that answers "no" sets `process.exitCode` to 1. */
export function run(argv: string[]): void {
  watchPipes();
  process.on('uncaughtException', (error) => exit(reportError(error)));
  void perform(argv).then(exit);
}

/** Runs one command line, and leaves the process running. Gives an exit code if it is refused. */
export function perform(argv: string[]): Promise<number | undefined> {
  return createProgram(argv[2])
    .then((program) => program.parseAsync(argv))
    .then(() => undefined, reportError);
}

function reportError(error: unknown): number | undefined {
  // Commander has already printed its error, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? undefined : BAD_INPUT;
  note(`error: ${error instanceof TurtleboardError ? error.message : String(error)}`);
  return BAD_INPUT;
}

/** Given the name of a command, it loads only that one, and so starts sooner. */
export async function createProgram(name = ''): Promise<Command> {
  const { version } = createRequire(import.meta.url)('turtleboard/package.json');
  const program = new Command('turtleboard')
    .description('Turtle graphics, Not Connect Four, Countdown and Make 24, as text or as pictures.')
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', 'show the options and examples of a command')
    .showHelpAfterError(SEE_HELP)
    .configureOutput(commanderOutput)
    .exitOverride()
    .addHelpText('after', formatExamples(EXAMPLES));
  for (const each of Object.hasOwn(COMMANDS, name) ? [name] : Object.keys(COMMANDS)) {
    const { define, EXAMPLES: examples } = await COMMANDS[each]();
    const command = program.command(each).addHelpText('after', formatExamples(examples));
    define(command);
    refuseRepeats(command);
    if (command.options.some(({ short }) => short === '-o')) command.configureOutput({ outputError: pointToOutput });
  }
  return program;
}

/** A word too many is most often a file to save. */
function pointToOutput(error: string, write: (text: string) => void): void {
  const advice = 'Put -o before a file to save, and quotes around text with spaces.';
  write(error.replace(/^error: too many arguments.*/, `$& ${advice}`));
}

function formatExamples(lines: Examples): string {
  const listed = Object.entries(lines).map(([line, effect]) => `  # ${effect}\n  turtleboard ${line}`);
  return `\nExamples:\n${listed.join('\n\n')}`;
}
