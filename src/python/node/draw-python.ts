import { type Drawing, MOST_SEGMENTS } from '../../drawing/scene.ts';
import { checkOptions, checkText, describe, TurtleboardError } from '../../error.ts';
import { freshSeed, type Seed, seeded } from '../../random.ts';
import { linesIn } from '../../text/printing.ts';
import { MOST_SECONDS, PYTHON_SECONDS } from './limits.ts';
import { drawingOf, showPrinting } from './report.ts';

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
 * Runs a Python turtle program, and gives what it drew. It needs the package `pyodide`. That is no sandbox: the program
 * runs with your permissions.
 *
 * @example
 * const drawing = await drawPython('import turtle\nturtle.circle(40)', { seed: 7 });
 */
export async function drawPython(source: string, options: PythonOptions = {}): Promise<Drawing> {
  if (typeof source !== 'string') throw refusal("the program's text, as readFile(file, 'utf8') gives it", source);
  checkOptions('drawPython', options, ['seed', 'input', 'onOutput', 'timeout']);
  const { seed = freshSeed(), input = '', onOutput, timeout: seconds = PYTHON_SECONDS } = options;
  // It refuses what is no seed.
  seeded('python', seed);
  const lines = linesIn(checkText('drawPython', input, 'input')).values();
  if (onOutput !== undefined && typeof onOutput !== 'function') throw refusal('a function for onOutput', onOutput);
  if (!(typeof seconds === 'number' && seconds > 0 && seconds <= MOST_SECONDS)) {
    throw refusal(`a timeout in seconds, above 0 and up to ${MOST_SECONDS}`, seconds);
  }
  const { runApart } = await import('./run-apart.ts');
  const shown = showPrinting();
  const result = await runApart(
    {
      name: 'program.py',
      source: source.replace(/^\ufeff/, ''),
      seed: String(seed),
      seconds,
      mostSegments: MOST_SEGMENTS,
    },
    { print: onOutput ?? shown.print, readLine: async () => lines.next().value },
  );
  shown.end();
  return drawingOf(result);
}

function refusal(needed: string, given: unknown): TurtleboardError {
  return new TurtleboardError('bad-argument', `drawPython() needs ${needed}, but got ${describe(given)}.`);
}
