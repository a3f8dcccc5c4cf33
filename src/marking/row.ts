// What marking learns of one submission, and that in words and as JSON.
import type { Move } from '../board/rules.ts';
import type { Scene } from '../drawing/scene.ts';
import type { RunToken } from '../run/job.ts';
import { counted } from '../text/plural.ts';

export interface Problem {
  severity: 'error' | 'warning';
  code?: string;
  message: string;
  /** A file and line, for a message that does not start with its own. */
  place?: string;
  token?: string | null;
}

/** From the worst. A row takes the first that any of its cases has. */
export const VERDICTS = ['not-run', 'error', 'wrong', 'unsure', 'right'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** One run of a submission, such as "seed 7". */
export interface Case {
  name: string;
  verdict: Verdict;
  /** Why it is not right. */
  message?: string;
  /** Of a board, those that are not right. `cell` is such as "a2", and `move` is the one that should have filled it. */
  cells: { cell: string; expected: number | 'empty'; found: number | 'empty' | 'other'; move?: number }[];
}

/** What `mark` adds to a row. */
export interface Judgment {
  verdict: Verdict;
  message: string;
  cases: Case[];
  /** The case that the row's `drawing` is of: with the moves that its board should show, or else the model's picture. */
  shown?: { index: number; moves?: readonly Move[]; model?: Scene; difference?: Scene };
}

export interface Row {
  /** A `solution` is of Not Connect Four, and an `exercise` is marked against a model. */
  kind: 'theme' | 'program' | 'solution' | 'exercise';
  file: string;
  /** Whose it is, as far as the names of the files tell. */
  student?: string;
  /** An error has the code `not-run` if there was nothing to run. */
  problems: Problem[];
  /** The last lines that a program printed. */
  printed?: string[];
  /** What a program drew, until any error. */
  drawing?: Scene;
  /** A theme's tokens, or those that were learned from a solution. */
  theme?: { title: string; tokens: RunToken[] };
  judgment?: Judgment;
}

export const messagesOf = ({ problems }: Row, wanted: Problem['severity']): string[] =>
  problems.filter(({ severity }) => severity === wanted).map(({ message }) => message);

export const isOk = (row: Row): boolean => messagesOf(row, 'error').length === 0;

/** Such as "ok, 1 warning" or "2 errors". A program stops at its first error, so that is not counted. */
export function verdictInWords(row: Row): string {
  const [errors, warnings] = [messagesOf(row, 'error').length, messagesOf(row, 'warning').length];
  const verdict = errors === 0 ? 'ok' : row.kind === 'program' ? 'error' : counted(errors, 'error');
  return warnings > 0 ? `${verdict}, ${counted(warnings, 'warning')}` : verdict;
}

export function totalInWords(rows: Row[], noun: string): string {
  return `${rows.filter(isOk).length} of ${counted(rows.length, noun)} ok`;
}

export function problemInWords({ severity, code, place, message }: Problem): string {
  return `${severity} (${code}) ${place ? `${place}: ` : ''}${message}`;
}

/** For a terminal. Of a program's problems it gives only the first lines. */
export function formatRow(row: Row): string {
  const lines = row.problems.map((problem) =>
    row.kind === 'program' ? problem.message.split('\n')[0] : problemInWords(problem).replace(/\n+/g, '\n    '),
  );
  return [`${row.file}: ${verdictInWords(row)}`, ...lines].join('\n  ');
}

export function rowAsJSON(row: Row): object {
  const { kind, file, printed = [] } = row;
  const problems = row.problems.map(({ token, code, severity, message }) => ({ token, code, severity, message }));
  if (kind === 'theme') return { file, ok: isOk(row), problems };
  const fault = problems.find(({ severity }) => severity === 'error');
  const error = fault ? { code: fault.code, message: fault.message } : null;
  return { file, ok: !error, error, warnings: messagesOf(row, 'warning'), printed };
}
