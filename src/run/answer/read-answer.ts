// A user's code can change anything around it, so nothing that a run says is taken on trust.
import { problem, type ThemeProblem } from '../../board/check/check-theme.ts';
import { ACTS, BOARD, type RecordedTheme, SQUARE } from '../../board/theme.ts';
import { themeFaults } from '../../board/theme-faults.ts';
import type { Scene } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import type { Progress } from '../../python/job.ts';
import { type Fault, type FolderChanges, failure, type Log, type Outcome, type Place, type RunToken } from '../job.ts';
import { LONGEST_TEXT, MOST_CALLERS, MOST_HINTS, MOST_TOKENS } from '../limits.ts';

type Fields = Record<string, unknown>;

/** Gives a checked copy of a drawing, or throws. A page has tighter limits than the command. */
export type CheckDrawing = (drawing: unknown, isToken: boolean) => Scene;

const UNREADABLE = 'The code sent back something that is not a drawing.';

export function readLog({ text, line }: Fields): Log {
  return { text: textOf(text).replace(/\n$/, ''), ...(isCount(line) && { line }) };
}

export function readPlace(place: unknown): Place | undefined {
  const { file, line } = Object(place);
  return isCount(line) ? { file: textOf(file), line } : undefined;
}

export function readOutcome(json: unknown, check: CheckDrawing): Outcome {
  try {
    const answer = JSON.parse(json as string);
    const { changes, progress } = answer;
    return {
      ...readPicture(answer, check),
      ...(changes && { changes: readChanges(changes) }),
      ...(progress && { progress: readProgress(progress) }),
    };
  } catch (thrown) {
    return { kind: 'failed', error: refusal(thrown) };
  }
}

/** The theme that a run made, ready to play a game with. */
export function recordedTheme({ title, tokens, backdrop }: Outcome & { kind: 'theme' }): RecordedTheme {
  const recorded = tokens.map(({ name, drawing, land, win }) => ({ name, drawing: drawing as Scene, land, win }));
  const theme = { title, tokens: recorded, backdrop };
  const [fault] = themeFaults(theme);
  if (fault) throw new TurtleboardError('bad-theme', fault.message);
  return theme;
}

function readPicture(answer: Fields, check: CheckDrawing): Outcome {
  const { kind, drawing, tokens } = answer;
  const error = answer.error ? readFault(answer.error as Fields) : undefined;
  if (kind === 'failed' && error) return { kind, error };
  if (kind === 'theme' && Array.isArray(tokens) && tokens.length <= MOST_TOKENS)
    return readTheme(answer, tokens, error, check);
  if (kind !== 'program' && kind !== 'drawing') return failure('not-a-drawing', UNREADABLE);
  try {
    return { kind, drawing: check(drawing, false), ...(error && { error }) };
  } catch (thrown) {
    // A Python program's error matters more than a fault in what it drew until then.
    return { kind: 'failed', error: error ?? refusal(thrown) };
  }
}

function readTheme(answer: Fields, given: Fields[], error: Fault | undefined, check: CheckDrawing): Outcome {
  const { title, backdrop, hints, problems } = answer;
  const tokens = given.map((token) => readToken(token, check, problems === undefined));
  const checked = problems === undefined ? {} : { problems: (problems as Fields[]).map(readProblem) };
  const theme = { kind: 'theme', title: textOf(title), tokens, ...readHints(hints), ...checked } as const;
  const first = error ?? tokens.find((token) => token.error)?.error;
  try {
    const behind = backdrop ? { backdrop: sized(check(backdrop, false), 'A backdrop', BOARD) } : {};
    return { ...theme, ...behind, ...(first && { error: first }) };
  } catch (thrown) {
    return { ...theme, error: refusal(thrown) };
  }
}

/** A theme that was checked says among its problems why a token has no drawing. */
function readToken(given: Fields, check: CheckDrawing, needsDrawing: boolean): RunToken {
  const token: RunToken = { name: textOf(given.name), ...readHints(given.hints) };
  try {
    for (const part of ['drawing', ...ACTS] as const) {
      const isDue = given[part] !== undefined || (part === 'drawing' && needsDrawing && !given.error);
      if (isDue) token[part] = sized(check(given[part], true), 'A token', { width: SQUARE, height: SQUARE });
    }
    return given.error ? { ...token, error: readFault(given.error as Fields) } : token;
  } catch (thrown) {
    return { ...token, error: refusal(thrown) };
  }
}

function sized(drawing: Scene, what: string, { width, height }: typeof BOARD): Scene {
  if (drawing.width === width && drawing.height === height) return drawing;
  throw new TurtleboardError('bad-theme', `${what} is ${width} × ${height}.`);
}

function readProblem({ token, code, message, place }: Fields) {
  const name = token === null ? null : textOf(token);
  return { ...problem(name, textOf(code) as ThemeProblem['code'], textOf(message)), place: textOf(place) || undefined };
}

function readHints(hints: unknown): { hints?: string[] } {
  return Array.isArray(hints) && hints.length > 0 ? { hints: hints.slice(0, MOST_HINTS).map(textOf) } : {};
}

function readProgress({ answered, takesMoves, hasPlayed, isCutShort, omission }: Fields): Progress {
  return {
    answered: isCount(answered) ? answered : 0,
    takesMoves: takesMoves === true,
    hasPlayed: hasPlayed === true,
    isCutShort: isCutShort === true,
    omission: textOf(omission) || undefined,
  };
}

function readChanges({ written, deleted }: { written: Fields[]; deleted: unknown[] }): FolderChanges {
  return {
    written: written.map(({ path, content }) => ({
      path: String(path),
      ...(typeof content === 'string' && { content }),
    })),
    deleted: deleted.map(String),
  };
}

function readFault({ code, message, file, line, column, quoted, callers, original, question }: Fields): Fault {
  const texts = Object.entries({ file, quoted, original }).filter(([, text]) => text);
  return {
    // Only a page can say that a run was overtaken, which its callers pass over in silence.
    code: code === 'superseded' ? 'bad-program' : textOf(code),
    message: textOf(message),
    ...Object.fromEntries(texts.map(([key, text]) => [key, textOf(text)])),
    ...(isCount(line) && { line }),
    ...(isCount(column) && { column }),
    ...(typeof question === 'string' && { question: textOf(question) }),
    ...(Array.isArray(callers) && { callers: callers.slice(0, MOST_CALLERS).flatMap((each) => readPlace(each) ?? []) }),
  };
}

function refusal(thrown: unknown): Fault {
  if (thrown instanceof TurtleboardError) return { code: thrown.code, message: thrown.message };
  return { code: 'not-a-drawing', message: UNREADABLE };
}

function textOf(value: unknown): string {
  if (typeof value !== 'string') return '';
  return value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT - 1)}…` : value;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 1;
}
