import { verdictOn } from '../../board/check/check-theme.ts';
import { counted } from '../../text/plural.ts';
import type { Submission } from './check-file.ts';

export function isOk({ problems }: Submission): boolean {
  return verdictOn(problems).ok;
}

/** Such as "ok, 1 warning" or "2 errors". */
export function verdictInWords({ problems }: Submission): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  return (errors > 0 ? counted(errors, 'error') : 'ok') + (warnings > 0 ? `, ${counted(warnings, 'warning')}` : '');
}

export function totalInWords(submissions: Submission[]): string {
  return `${submissions.filter(isOk).length} of ${counted(submissions.length, 'file')} ok`;
}

export function problemInWords({ severity, code, place, message }: Submission['problems'][number]): string {
  return `${severity} (${code}) ${place ? `${place}: ` : ''}${message}`;
}

/** One file's verdict and problems, for a terminal. */
export function formatSubmission(submission: Submission): string {
  const lines = submission.problems.map((problem) => `  ${problemInWords(problem)}`.replace(/\n+/g, '\n    '));
  return [`${submission.file}: ${verdictInWords(submission)}`, ...lines].join('\n');
}
