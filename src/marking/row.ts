// What marking learns of one submission, and that in words and as JSON.
import type { Mismatch } from '../board/read/judge.ts';
import type { Move } from '../board/rules.ts';
import type { Scene } from '../drawing/scene.ts';
import type { RunToken } from '../run/job.ts';
import { counted } from '../text/plural.ts';
import { oneLine } from '../text/printing.ts';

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
  /** Of a board, those that are not right. */
  cells: Mismatch[];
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

export const LONGEST_PATH = 400;

/** A row that nothing judged is `ok` if it has no error. */
export function verdictOf({ judgment, problems }: Row): Verdict | 'ok' {
  const error = problems.find(({ severity }) => severity === 'error');
  return judgment?.verdict ?? (!error ? 'ok' : error.code === 'not-run' ? 'not-run' : 'error');
}

/** From 0 for the worst. */
export const rankOfRow = (row: Row): number => [...VERDICTS, 'ok'].indexOf(verdictOf(row));

export const isOk = (row: Row): boolean => ['right', 'ok'].includes(verdictOf(row));

/** It shares the row's `problems`, which may yet gain a warning. */
export function withoutDrawings({ drawing, theme, judgment, ...row }: Row): Row {
  const shown = judgment?.shown && { index: judgment.shown.index };
  return { ...row, judgment: judgment && { ...judgment, shown } };
}

/** Such as "ok, 1 warning" or "2 errors". A program stops at its first error, so that is not counted. */
export function verdictInWords(row: Row): string {
  const [errors, warnings] = [messagesOf(row, 'error').length, messagesOf(row, 'warning').length];
  const verdict = row.kind === 'theme' && verdictOf(row) === 'error' ? counted(errors, 'error') : verdictOf(row);
  return warnings > 0 ? `${verdict}, ${counted(warnings, 'warning')}` : verdict;
}

/** Such as "3 of 5 solutions right, 1 of them with a warning; 1 error, 1 wrong". */
export function totalInWords(rows: Row[], kind: Row['kind']): string {
  const good = rows.filter(isOk);
  if (kind === 'theme') return `${good.length} of ${counted(rows.length, 'file')} ok`;
  const warned = good.filter(({ problems }) => problems.length > 0).length;
  const aside = warned > 0 ? `, ${warned} of them with a warning` : '';
  if (kind === 'program') return `${good.length} of ${counted(rows.length, 'program')} ok${aside}`;
  const rest = VERDICTS.slice(0, -1).flatMap((verdict) => {
    const { length } = rows.filter((row) => verdictOf(row) === verdict);
    return length === 0 ? [] : verdict === 'error' ? counted(length, verdict) : `${length} ${verdict}`;
  });
  return `${good.length} of ${counted(rows.length, 'submission')} right${aside}${rest.length > 0 ? `; ${rest.join(', ')}` : ''}`;
}

export function problemInWords({ severity, code, place, message }: Problem): string {
  return `${severity} (${code}) ${place ? `${place}: ` : ''}${message}`;
}

/** For a terminal. Of a program's problems it gives only the first lines. */
export function formatRow(row: Row): string {
  const { kind, judgment, problems } = row;
  const messages = judgment
    ? [isOk(row) ? '' : judgment.message, ...messagesOf(row, 'warning')].filter(Boolean)
    : problems.map(({ message }) => message);
  const lines =
    kind === 'theme'
      ? problems.map((problem) => problemInWords(problem).replace(/\n+/g, '\n    '))
      : messages.map((message) => message.split('\n')[0]);
  return [`${oneLine(row.file, LONGEST_PATH)}: ${verdictInWords(row)}`, ...lines].join('\n  ');
}

export function rowAsJSON(row: Row, seed?: string): object {
  const { kind, file, judgment, printed = [] } = row;
  const problems = row.problems.map(({ token, code, severity, message }) => ({ token, code, severity, message }));
  if (kind === 'theme') return { file, ok: isOk(row), problems };
  const fault = problems.find(({ severity }) => severity === 'error');
  const error = fault ? { code: fault.code, message: fault.message } : null;
  const warnings = messagesOf(row, 'warning');
  if (kind === 'program') return { file, ok: !error, error, warnings, printed, seed };
  const cases = (judgment?.cases ?? []).map(({ name, verdict, cells }) => ({
    name,
    verdict,
    cells: cells.map(({ cell, expected, found }) => ({ cell, expected, found })),
  }));
  return { file, verdict: verdictOf(row), message: judgment?.message ?? error?.message ?? '', warnings, cases };
}
