import type { Drawing } from '../../drawing/scene.ts';
import { checkOptions, checkText, describe, TurtleboardError } from '../../error.ts';
import { freshSeed, type Seed, seeded } from '../../random.ts';
import { splitLines } from '../../text/printing.ts';
import { faultInWords } from '../answer/fault-in-words.ts';
import { SECONDS } from '../limits.ts';
import { showPrinting } from './printing.ts';

/**
 * How a Python program is run.
 *
 * @example
 * await drawPython(source, { seed: 7, input: 'red\n5\n', onOutput: (text) => printed.push(text), timeout: 10 });
 */
export interface PythonOptions {
  /** Seeds `random`, as `random.seed` does. Without it each run differs. */
  seed?: Seed;
  /** What `input()` reads, a line for each call. */
  input?: string;
  /** Is given what the program prints, with its line endings. Without it, that is shown. */
  onOutput?: (text: string, stream: 'stdout' | 'stderr') => void;
  /** How many seconds the program may run: 30 unless given. */
  timeout?: number;
}

/**
 * Runs a Python turtle program, and gives what it drew. It needs the package `pyodide`. The program is confined: it
 * reaches none of your files, and no network.
 *
 * @example
 * const drawing = await drawPython('import turtle\nturtle.circle(40)', { seed: 7 });
 */
export async function drawPython(source: string, options: PythonOptions = {}): Promise<Drawing> {
  if (typeof source !== 'string') throw refusal("the program's text, as readFile(file, 'utf8') gives it", source);
  checkOptions('drawPython', options, ['seed', 'input', 'onOutput', 'timeout']);
  const { seed = freshSeed(), input = '', onOutput, timeout: seconds = SECONDS.python } = options;
  // It refuses what is no seed.
  seeded('python', seed);
  const lines = splitLines(checkText('drawPython', input, 'input'));
  if (onOutput !== undefined && typeof onOutput !== 'function') throw refusal('a function for onOutput', onOutput);
  if (!(typeof seconds === 'number' && seconds > 0 && seconds <= SECONDS.most)) {
    throw refusal(`a timeout in seconds, above 0 and up to ${SECONDS.most}`, seconds);
  }
  const { runPythonProgram } = await import('./run-python.ts');
  const shown = showPrinting();
  const program = { name: 'program.py', code: source.replace(/^\ufeff/, '') };
  const line = async (index: number) => lines[index];
  const settings = { seed: String(seed), seconds, print: onOutput ?? shown.print, input: { line } };
  const outcome = await runPythonProgram(program, settings).finally(shown.end);
  if (outcome.error) throw new TurtleboardError(outcome.error.code, faultInWords(outcome.error));
  return (outcome as { drawing: Drawing }).drawing;
}

function refusal(needed: string, given: unknown): TurtleboardError {
  return new TurtleboardError('bad-argument', `drawPython() needs ${needed}, but got ${describe(given)}.`);
}
