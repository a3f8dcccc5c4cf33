import { sceneOf } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import { describe, quote, TurtleboardError } from '../error.ts';
import { draw } from '../turtle/draw.ts';
import type { Turtle } from '../turtle/turtle.ts';

/**
 * One player's piece. `draw` gets a fresh turtle at the center of its square, which runs from −50 to 50 each way.
 *
 * @example
 * const sun: Token = { name: 'Sun', draw: (t) => t.dot(150, 'sky blue').dot(60, 'gold') };
 */
export interface Token {
  readonly name: string;
  draw(t: Turtle): unknown;
}

/**
 * A token that has been drawn already. It is plain data, and serves wherever a token does.
 *
 * @example
 * const recorded: RecordedToken = { name: sun.name, drawing: drawToken(sun) };
 */
export interface RecordedToken {
  readonly name: string;
  readonly drawing: Drawing;
}

/**
 * A title and four tokens: the default export of a theme file.
 *
 * @example
 * const weather: Theme = { title: 'Weather', tokens: [sun, rain, snow, wind] };
 */
export interface Theme {
  readonly title: string;
  readonly tokens: readonly (Token | RecordedToken)[];
}

export interface RecordedTheme extends Theme {
  readonly tokens: readonly RecordedToken[];
}

/** The side of a token, and of a cell. */
export const SQUARE = 100;

/**
 * Gives back the theme as it is. It is there so that an editor knows what each `t` is.
 *
 * @example
 * export default defineTheme({ title: 'Weather', tokens: [sun, rain, snow, wind] });
 */
export function defineTheme<Own extends Theme>(theme: Own): Own {
  return theme;
}

/**
 * One token by itself, 100 × 100.
 *
 * @example
 * toSVG(drawToken(reef.tokens[0]), { scale: 4 });
 */
export function drawToken(token: Token | RecordedToken): Drawing {
  const fault = tokenFault(token, 'A token');
  if (fault) throw new TurtleboardError('bad-theme', fault);
  const square = { width: SQUARE, height: SQUARE, title: token.name };
  if ('draw' in token) return draw((t) => token.draw(t), square);
  const { width, height } = sceneOf(token.drawing, 'drawToken');
  return width === SQUARE && height === SQUARE ? token.drawing : draw((t) => t.place(token.drawing), square);
}

/** Runs each token's `draw`, once. */
export function recordTheme(theme: Theme): RecordedTheme {
  const [fault] = themeFaults(theme);
  if (fault) throw new TurtleboardError('bad-theme', fault.message);
  return { title: theme.title, tokens: theme.tokens.map((token) => ({ name: token.name, drawing: drawToken(token) })) };
}

/** What keeps a value from being a theme. `index` is the token at fault, if it is one token's. */
export function themeFaults(theme: Theme): { index?: number; message: string }[] {
  const shape = '{ title, tokens: [four tokens] }';
  if (typeof theme !== 'object' || theme === null || Array.isArray(theme)) {
    return [{ message: `A theme is an object, ${shape}, but got ${describe(theme)}.` }];
  }
  const faults: { index?: number; message: string }[] = [];
  if (!isWords(theme.title)) faults.push({ message: "The theme has no title. Give it one, as in title: 'Weather'." });
  if (!Array.isArray(theme.tokens))
    return [...faults, { message: `The theme has no list of tokens. Write it as ${shape}.` }];
  if (theme.tokens.length !== 4)
    faults.push({ message: `A theme has four tokens, but this one has ${theme.tokens.length}.` });
  for (const [index, token] of theme.tokens.entries()) {
    const message = tokenFault(token, `Token ${index + 1}`);
    if (message) faults.push({ index, message });
  }
  return faults;
}

function tokenFault(token: Token | RecordedToken, which: string): string | undefined {
  if (typeof token !== 'object' || token === null) {
    return `${which} must be an object, { name, draw(t) { … } }, but got ${describe(token)}.`;
  }
  if (!isWords(token.name)) return `${which} has no name. Give it one, as in name: 'Sun'.`;
  if ('draw' in token ? typeof token.draw === 'function' : token.drawing) return undefined;
  return `${which}, ${quote(token.name)}, has no draw function. Add draw(t) { … }.`;
}

function isWords(value: unknown): boolean {
  return typeof value === 'string' && value.trim() !== '';
}
