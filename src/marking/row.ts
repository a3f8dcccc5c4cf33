// What marking learns of one submission, and that in words and as JSON.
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

export interface Row {
  kind: 'theme' | 'program';
  file: string;
  problems: Problem[];
  /** The last lines that a program printed. */
  printed?: string[];
  /** What a program drew, until any error. */
  drawing?: Scene;
  theme?: { title: string; tokens: RunToken[] };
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
