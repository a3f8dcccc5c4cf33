import { CommanderError } from 'commander';
import { TurtleboardError } from '../error.ts';
import { createProgram } from './program.ts';
import { exit, note, watchPipes } from './terminal.ts';

const BAD_INPUT = 2;

/** Runs one command line and ends the process. A command that answers "no" sets `process.exitCode` to 1. */
export function run(argv: string[]): void {
  watchPipes();
  process.on('uncaughtException', fail);
  createProgram()
    .parseAsync(argv)
    .then(() => exit(), fail);
}

function fail(error: unknown): Promise<void> {
  // Commander has already printed its complaint, or the help that was asked for.
  if (error instanceof CommanderError) return exit(error.exitCode === 0 ? 0 : BAD_INPUT);
  note(`error: ${error instanceof TurtleboardError ? error.message : String(error)}`);
  return exit(BAD_INPUT);
}
