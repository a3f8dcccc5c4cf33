// The report as a table for a grade book, with a row for each student.
import { getOrCompute } from '../../drawing/get-or-compute.ts';
import { toCSV } from '../../text/csv.ts';
import { oneLine } from '../../text/printing.ts';
import { messagesOf, type Row, rankOfRow, verdictOf } from '../row.ts';
import { fileOf, nameOf, summaryOf } from './notes.ts';
import type { Writer } from './writer.ts';

const HEADINGS = ['Student', 'Verdict', 'Cases right', 'Cases', 'Message', 'Warnings', 'Files', 'Printed'];
/** Excel holds 32,767 characters in a cell. */
const LONGEST_CELL = 30_000;
/** A grade book looks students up by number. Excel would show a longer one with an exponent. */
const STUDENT_NUMBER = /^[1-9]\d{0,10}$/;

export function csvWriter(): Writer {
  return {
    finish(rows) {
      const students = new Map<string, Row[]>();
      for (const row of rows) getOrCompute(students, row.student || row.file, () => []).push(row);
      return toCSV([HEADINGS, ...[...students.values()].map(cellsOf)]);
    },
  };
}

/** Of several submissions, the worst speaks for the student. */
function cellsOf(rows: Row[]) {
  const [worst] = rows.toSorted((a, b) => rankOfRow(a) - rankOfRow(b));
  const [name, cases] = [nameOf(worst), worst.judgment?.cases];
  const joined = (texts: string[]) => oneLine(texts.join(' | '), LONGEST_CELL);
  return [
    STUDENT_NUMBER.test(name) ? Number(name) : name,
    verdictOf(worst),
    cases?.filter(({ verdict }) => verdict === 'right').length,
    cases?.length,
    summaryOf(worst),
    joined([...new Set(rows.flatMap((row) => messagesOf(row, 'warning')))]),
    joined(rows.map((row) => (rows.length > 1 ? `${fileOf(row)} (${verdictOf(row)})` : fileOf(row)))),
    joined(worst.printed ?? []),
  ];
}
