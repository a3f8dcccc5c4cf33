import { checkTheme } from '../board/check/check-theme.ts';
import { warningsOf } from '../drawing/scene.ts';
import { joinLine } from '../run/files/source.ts';
import type { RunFile, RunResult } from '../run/job.ts';

/** An error, a warning or a theme's problem, with the place that it is about. */
export interface Finding {
  severity: 'error' | 'problem' | 'warning';
  message: string;
  /** Of an error that a run gave. */
  code?: string;
  line?: number;
  column?: number;
  /** From 0. */
  token?: number;
}

type Sources = readonly Pick<RunFile, 'number' | 'code'>[];

/** A file of shapes draws nothing, and that is no error. */
export function isForImport(result: RunResult): boolean {
  return result.kind === 'failed' && result.error.code === 'no-picture';
}

/** It has drawn nothing, by no fault of its own. */
export function isBlank(result: RunResult): boolean {
  return isForImport(result) || (result.kind === 'failed' && result.error.question !== undefined);
}

/** What was thrown. Tokens that share a broken shape share one error. */
export function errorsOf(result: RunResult): Finding[] {
  if (isForImport(result) || result.error?.question !== undefined) return [];
  const inTokens = result.kind === 'theme' ? result.tokens.map(({ error }, token) => error && { ...error, token }) : [];
  const errors = [...inTokens, result.error].flatMap((error) => error ?? []);
  return errors
    .filter(
      (error, i) => i === errors.findIndex(({ line, message }) => line === error.line && message === error.message),
    )
    .map((error) => ({ ...error, severity: 'error' }));
}

/** The warnings that a Python program left in its drawing. */
export function warningsIn(result: RunResult): Finding[] {
  if (result.kind === 'theme' || result.kind === 'failed') return [];
  return warningsOf(result.drawing).map((warning) => ({ ...warning, severity: 'warning' }));
}

/** What `checkTheme` says, apart from what was thrown. */
export function problemsOf(result: RunResult, files: Sources): Finding[] {
  if (result.kind !== 'theme') return [];
  const tokens = result.tokens.map(({ name, drawing, error }) => {
    const rethrow = () => {
      throw error;
    };
    return drawing ? { name, drawing } : { name, draw: rethrow };
  });
  const { problems } = checkTheme({ title: result.title, tokens });
  // Every traced drawing takes time, so the hints about that come from the run.
  const checked = problems.filter(({ code }) => code !== 'throws' && code !== 'takes-time');
  const hints = [{ name: null, hints: result.hints }, ...result.tokens].flatMap(({ name, hints = [] }) =>
    hints.map((message) => ({ token: name, severity: 'warning', message })),
  );
  return [...checked, ...hints].map(({ token: name, severity, message }) => {
    const index = result.tokens.findIndex((token) => token.name === name);
    const token = result.tokens[index];
    const line = token
      ? (lineNaming(token.name, files) ?? token.drawing?.calls?.[0]?.line)
      : lineWith(/export\s+default/, files);
    return { severity: severity === 'error' ? 'problem' : 'warning', message, line, token: token && index };
  });
}

/** Where a token is given its name. */
function lineNaming(name: string, files: Sources): number | undefined {
  return lineWith(new RegExp(`name\\s*:\\s*['"\`]${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}['"\`]`), files);
}

function lineWith(pattern: RegExp, files: Sources): number | undefined {
  for (const { number, code } of files) {
    const index = code.split('\n').findIndex((line) => pattern.test(line));
    if (index >= 0) return joinLine(number, index + 1);
  }
  return undefined;
}
