import type { RecordedTheme } from '../../board/theme.ts';
import { themeFaults } from '../../board/theme-faults.ts';
import type { Scene } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { splitLine } from '../../user-code/file-line.ts';

/** What went wrong, in words for a beginner. Lines and columns are counted from 1, and a line holds its file too. */
export interface RunError {
  message: string;
  code: string;
  line?: number;
  column?: number;
}

/** What one call of `console.log` printed. */
export interface Log {
  text: string;
  line?: number;
}

/** It has what was drawn before any error. A missing name is ''. */
export interface RunToken {
  name: string;
  drawing?: Scene;
  land?: Scene;
  win?: Scene;
  /** What a game would leave out or change. */
  hints?: string[];
  error?: RunError;
}

/** A theme comes back as it was exported, so maybe without four tokens. Its `error` is its backdrop's, or a token's. */
export type Outcome = { error?: RunError } & (
  | { kind: 'program' | 'drawing'; drawing: Scene }
  | { kind: 'theme'; title: string; tokens: RunToken[]; backdrop?: Scene; hints?: string[] }
  | { kind: 'failed'; error: RunError }
);

export type RunResult = { logs: Log[] } & Outcome;

export function failure(code: string, message: string): Outcome {
  return { kind: 'failed', error: { code, message } };
}

/** The theme that a run made, ready to play a game with. If it made none, the error says why. `names` are the files'. */
export function themeOf(result: RunResult, names: readonly string[] = []): RecordedTheme {
  if (result.kind === 'failed') throw toldWithLine(result.error, names);
  if (result.kind !== 'theme') {
    const message = 'This file draws one picture, and is not a theme. A theme has export default { title, tokens }.';
    throw new TurtleboardError('bad-theme', message);
  }
  if (result.error) throw toldWithLine(result.error, names);
  const tokens = result.tokens.map(({ name, drawing, land, win }) => ({ name, drawing: drawing as Scene, land, win }));
  const theme = { title: result.title, tokens, backdrop: result.backdrop };
  const [fault] = themeFaults(theme);
  if (fault) throw new TurtleboardError('bad-theme', fault.message);
  return theme;
}

function toldWithLine({ code, message, line: joined = 0 }: RunError, names: readonly string[]): TurtleboardError {
  const { file, line } = splitLine(joined);
  const where = file > 0 ? `Line ${line} of ${names[file] ?? 'another file'}` : `Line ${line}`;
  return new TurtleboardError(code, line ? `${where}: ${message}` : message);
}
