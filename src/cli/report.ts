// How check-theme, mark, and draw with a folder run a class's work and tell of it.
import { extname } from 'node:path';
import { TurtleboardError } from '../error.ts';
import { fileError } from '../file-error.ts';
import { mark } from '../marking/mark.ts';
import type { Report, Writer } from '../marking/report/writer.ts';
import { formatRow, isOk, type Row, rowAsJSON, totalInWords, withoutDrawings } from '../marking/row.ts';
import { badArgument } from '../turtle/arguments.ts';
import { BAD_INPUT, exitOnSignal, note, print, printJSON } from './terminal.ts';
import { checkDestination, writeAtomically } from './write-file.ts';

interface ReportSettings extends Report {
  outputs: string[];
  json?: boolean;
}

const WRITERS: Record<string, (report: Report) => Promise<Writer>> = {
  '.html': async (report) => (await import('../marking/report/html.ts')).htmlWriter(report),
  '.csv': async () => (await import('../marking/report/csv.ts')).csvWriter(),
  '.pdf': async (report) => (await import('../marking/report/pdf.ts')).pdfWriter(report),
};

const writerFor = (file: string) => WRITERS[extname(file).toLowerCase()];

/** Call it before any work. */
export function checkReportNames(outputs: string[]): void {
  for (const file of outputs) {
    if (!writerFor(file)) throw badArgument(`Cannot write "${file}": a report's name must end in .html, .csv or .pdf.`);
    checkDestination(file);
  }
}

/** Runs every item, tells of each, saves the reports and sets the exit code. The rows it gives have no drawings. */
export async function reportOn<Item>(
  items: Item[],
  run: (item: Item) => Promise<Row>,
  { outputs, json, ...settings }: ReportSettings,
): Promise<Row[]> {
  const { kind, seed } = settings;
  const tell = json ? note : print;
  const writers = new Map<string, Writer>();
  /** A report that fails is dropped, and the others go on. */
  async function attempt(file: string, step: () => unknown): Promise<void> {
    try {
      await step();
    } catch (error) {
      writers.delete(file);
      const isNamed = error instanceof TurtleboardError && error.code === 'cannot-write';
      note(`error: ${(isNamed ? error : fileError('write', file, error)).message}`);
      process.exitCode = BAD_INPUT;
    }
  }
  for (const file of outputs) writers.set(file, await writerFor(file)(settings));
  const rows: Row[] = [];
  for await (const row of mark(items, (item) => exitOnSignal(run(item)))) {
    const number = rows.push(withoutDrawings(row));
    tell(`${kind === 'theme' ? '' : `[${number}/${items.length}] `}${formatRow(row)}`);
    for (const [file, writer] of writers) await attempt(file, () => writer.add?.(row));
  }
  if (kind !== 'theme' || rows.length > 1) tell(`\n${totalInWords(rows, kind)}.`);
  for (const [file, writer] of writers) {
    await attempt(file, async () => {
      writeAtomically(file, await writer.finish(rows));
      tell(`Saved ${file}${kind === 'theme' && !/\.csv$/i.test(file) ? `, with the game of seed ${seed}` : ''}`);
    });
  }
  if (rows.some(({ problems }) => problems[0]?.code === 'no-input'))
    tell('To answer their questions, add < answers.txt');
  if (json) printJSON(rows.map((row) => rowAsJSON(row, seed)));
  if (!rows.every(isOk)) process.exitCode ||= 1;
  return rows;
}

export function warnOfStrays(files: string[]): void {
  if (files.length > 0) note(`warning: These were not run, and have no row: ${files.join(', ')}`);
}
