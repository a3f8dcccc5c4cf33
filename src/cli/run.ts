import { CommanderError } from 'commander';
import { TurtleboardError } from '../error.ts';
import { createProgram } from './program.ts';
import { BAD_INPUT, exit, note, watchPipes } from './terminal.ts';

/** Runs one command line and ends the process. A command that answers "no" sets `process.exitCode` to 1. */
export function run(argv: string[]): void {
  watchPipes();
  process.on('uncaughtException', (error) => exit(complain(error)));
  void perform(argv).then(exit);
}

/** Runs one command line, and leaves the process running. Gives an exit code if it is refused. */
export function perform(argv: string[]): Promise<number | undefined> {
  return createProgram(argv[2])
    .then((program) => program.parseAsync(argv))
    .then(() => undefined, complain);
}

function complain(error: unknown): number | undefined {
  // Commander has already printed its complaint, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? undefined : BAD_INPUT;
  note(`error: ${error instanceof TurtleboardError ? error.message : String(error)}`);
  return BAD_INPUT;
}
