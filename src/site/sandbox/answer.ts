// The code in a worker can change anything around it, so nothing that a worker says is taken on trust.
import { ACTS, BOARD, SQUARE } from '../../board/theme.ts';
import type { Scene } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import {
  LONGEST_ANSWER,
  LONGEST_TEXT,
  MOST_HINTS,
  MOST_PAGE_SEGMENTS,
  MOST_TOKEN_SEGMENTS,
  MOST_TOKENS,
} from './limits.ts';
import { checkForPage } from './paint-cost.ts';
import { failure, type Log, type Outcome, type RunError, type RunToken } from './result.ts';

type Fields = Record<string, unknown>;

const UNREADABLE = 'The code sent back something that is not a drawing.';

export function readLog({ text, line }: Fields): Log {
  return { text: textOf(text), ...(isPlace(line) && { line }) };
}

/** An outcome comes as JSON, whose length is known before any time is spent on it. */
export function readOutcome(json: unknown): Outcome {
  if (typeof json !== 'string') return failure('not-a-drawing', UNREADABLE);
  if (json.length > LONGEST_ANSWER) return failure('too-large', 'The drawing is over 32 MB, too much for a page.');
  try {
    const answer = JSON.parse(json);
    const { kind, drawing, tokens, error } = answer;
    if (kind === 'failed') return { kind, error: readError(error) };
    if (kind === 'program' || kind === 'drawing') return readDrawing(kind, drawing, error && readError(error));
    if (kind !== 'theme' || tokens.length > MOST_TOKENS) return failure('not-a-drawing', UNREADABLE);
    return readTheme(answer, tokens.map(readToken));
  } catch (thrown) {
    return { kind: 'failed', error: refusal(thrown) };
  }
}

/** A Python program's error comes with what was drawn until then, and matters more than a fault in that. */
function readDrawing(kind: 'program' | 'drawing', drawing: unknown, error?: RunError): Outcome {
  try {
    return { kind, drawing: checkForPage(drawing), ...(error && { error }) };
  } catch (thrown) {
    return { kind: 'failed', error: error || refusal(thrown) };
  }
}

function readTheme({ title, backdrop, hints, error }: Fields, tokens: RunToken[]): Outcome {
  const theme = { kind: 'theme', title: textOf(title), tokens, ...readHints(hints) } as const;
  const first = error ? readError(error as Fields) : tokens.find((token) => token.error)?.error;
  try {
    const checked = backdrop ? { backdrop: readSized(backdrop, 'A backdrop', BOARD, MOST_PAGE_SEGMENTS) } : {};
    return { ...theme, ...checked, ...(first && { error: first }) };
  } catch (thrown) {
    return { ...theme, error: refusal(thrown) };
  }
}

function readToken(given: Fields): RunToken {
  const token: RunToken = { name: textOf(given.name), ...readHints(given.hints) };
  try {
    for (const part of ['drawing', ...ACTS] as const) {
      const isDue = given[part] !== undefined || (part === 'drawing' && !given.error);
      if (isDue)
        token[part] = readSized(given[part], 'A token', { width: SQUARE, height: SQUARE }, MOST_TOKEN_SEGMENTS);
    }
    return given.error ? { ...token, error: readError(given.error as Fields) } : token;
  } catch (thrown) {
    return { ...token, error: refusal(thrown) };
  }
}

function readSized(given: unknown, what: string, { width, height }: typeof BOARD, mostSegments: number): Scene {
  const drawing = checkForPage(given, mostSegments);
  if (drawing.width === width && drawing.height === height) return drawing;
  throw new TurtleboardError('bad-theme', `${what} is ${width} × ${height}.`);
}

function readHints(hints: unknown): { hints?: string[] } {
  return Array.isArray(hints) && hints.length > 0 ? { hints: hints.slice(0, MOST_HINTS).map(textOf) } : {};
}

function readError({ message, code, line, column }: Fields): RunError {
  return {
    message: textOf(message),
    // Only the page can say that a run was overtaken, which its callers pass over in silence.
    code: code === 'superseded' ? 'bad-program' : textOf(code),
    ...(isPlace(line) && { line }),
    ...(isPlace(column) && { column }),
  };
}

function refusal(thrown: unknown): RunError {
  if (thrown instanceof TurtleboardError) return { code: thrown.code, message: thrown.message };
  return { code: 'not-a-drawing', message: UNREADABLE };
}

function textOf(value: unknown): string {
  if (typeof value !== 'string') return '';
  return value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT - 1)}…` : value;
}

function isPlace(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 1;
}
