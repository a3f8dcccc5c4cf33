// Runs each submission, and makes a row of whatever happens. No submission stops the rest.
import { availableParallelism } from 'node:os';
import { problem } from '../board/check/check-theme.ts';
import { warningsOf } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { faultInWords } from '../run/answer/fault-in-words.ts';
import type { Fault } from '../run/job.ts';
import { type PythonSettings, pythonFileAt, runPythonProgram } from '../run/node/run-python.ts';
import { runScriptFile } from '../run/node/run-script.ts';
import { splitLines, stripControlCodes, truncate } from '../text/printing.ts';
import type { Problem, Row } from './row.ts';

interface Marking {
  run(file: string): Promise<Row>;
  /** Hears of each row in turn, with its number from 1. */
  onRow(row: Row, number: number): void;
  /** Makes a report of the rows as they come. Only it is given their pictures. */
  write?(rows: AsyncIterable<Row>): Promise<Uint8Array>;
}

const MOST_AT_ONCE = 4;
const [LAST_LINES, LAST_CHARACTERS] = [12, 20_000];

/** It keeps no pictures, so a large class need take no more memory than a small one. */
export async function mark(
  files: string[],
  { run, onRow, write }: Marking,
): Promise<{ rows: Row[]; report?: Uint8Array }> {
  const rows: Row[] = [];
  async function* runAll(): AsyncGenerator<Row> {
    for await (const row of mapConcurrently(files, run)) {
      onRow(row, rows.push({ ...row, drawing: undefined, theme: undefined }));
      if (write) yield row;
    }
  }
  if (write) return { rows, report: await write(runAll()) };
  await runAll().next();
  return { rows };
}

/** Runs a few files at once, and gives the rows in the order of the files. It keeps none that it has given. */
async function* mapConcurrently(files: string[], run: Marking['run']): AsyncGenerator<Row> {
  let free = Math.min(MOST_AT_ONCE, availableParallelism());
  const waiting: (() => void)[] = [];
  const rows = files.map(async (file) => {
    if (free-- <= 0) await new Promise<void>((start) => waiting.push(start));
    try {
      return await run(file);
    } finally {
      free++;
      waiting.shift()?.();
    }
  });
  while (rows.length > 0) yield rows.shift() as Promise<Row>;
}

export async function runTheme(file: string, settings: { seconds: number; isConfined: boolean }): Promise<Row> {
  try {
    const outcome = await runScriptFile(file, { task: 'check', ...settings });
    if (outcome.kind === 'theme' && outcome.problems) {
      return { kind: 'theme', file, problems: outcome.problems, theme: outcome };
    }
    const fault: Fault = outcome.error ?? { code: 'bad-program', message: 'The code sent back no theme.', file };
    throw new TurtleboardError(fault.code, faultInWords(fault));
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    const code = error.code === 'bad-export' ? 'incomplete' : 'throws';
    return { kind: 'theme', file, problems: [problem(null, code, error.message)] };
  }
}

export async function runProgram(file: string, settings: PythonSettings): Promise<Row> {
  let text = '';
  const print = (more: string) => {
    text += more;
    if (text.length > 2 * LAST_CHARACTERS) text = text.slice(-LAST_CHARACTERS);
  };
  try {
    const outcome = await runPythonProgram(pythonFileAt(file), { ...settings, print });
    const [fault, drawing] = [outcome.error, 'drawing' in outcome ? outcome.drawing : undefined];
    const problems: Problem[] = fault ? [{ severity: 'error', code: fault.code, message: faultInWords(fault) }] : [];
    for (const { message } of drawing ? warningsOf(drawing) : []) problems.push({ severity: 'warning', message });
    const lines = splitLines(stripControlCodes(text).trimEnd()).slice(-LAST_LINES);
    return { kind: 'program', file, problems, drawing, printed: lines.map((line) => truncate(line)) };
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    return { kind: 'program', file, problems: [{ severity: 'error', code: error.code, message: error.message }] };
  }
}
