// The code in a worker can change anything around it, so nothing that a worker says is taken on trust.
import { SQUARE } from '../../board/theme.ts';
import { TurtleboardError } from '../../error.ts';
import { LONGEST_ANSWER, LONGEST_TEXT, MOST_TOKEN_SEGMENTS, MOST_TOKENS } from './limits.ts';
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
    const { kind, drawing, title, tokens, error } = JSON.parse(json);
    if (kind === 'failed') return { kind, error: readError(error) };
    if (kind === 'program' || kind === 'drawing') return { kind, drawing: checkForPage(drawing) };
    if (kind !== 'theme' || tokens.length > MOST_TOKENS) return failure('not-a-drawing', UNREADABLE);
    const checked: RunToken[] = tokens.map(readToken);
    const first = checked.find((token) => token.error)?.error;
    return { kind, title: textOf(title), tokens: checked, ...(first && { error: first }) };
  } catch (thrown) {
    return { kind: 'failed', error: refusal(thrown) };
  }
}

function readToken(token: Fields): RunToken {
  const name = textOf(token.name);
  if (token.error) return { name, error: readError(token.error as Fields) };
  try {
    const drawing = checkForPage(token.drawing, MOST_TOKEN_SEGMENTS);
    if (drawing.width === SQUARE && drawing.height === SQUARE) return { name, drawing };
    throw new TurtleboardError('bad-theme', 'A token is 100 × 100.');
  } catch (thrown) {
    return { name, error: refusal(thrown) };
  }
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
