// What a theme is.
import type { Drawing } from '../drawing/scene.ts';
import type { Program, Turtle } from '../turtle/turtle.ts';
import { COLUMNS, ROWS } from './rules.ts';

/**
 * One player's piece. `draw` gets a fresh turtle at the center of its square, which runs from −50 to 50 each way.
 *
 * @example
 * const sun: Token = { name: 'Sun', draw: (t) => t.dot(150, 'sky blue').dot(60, 'gold') };
 */
export interface Token {
  readonly name: string;
  draw(t: Turtle): unknown;
  /** Draws the whole token and animates it. A game plays this in its place when it lands, for up to 3 seconds. */
  land?(t: Turtle): unknown;
  /** The same, for when it is one of the winning four. */
  win?(t: Turtle): unknown;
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
  readonly land?: Drawing;
  readonly win?: Drawing;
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
  /** Paints what lies behind the cells, from −350 to 350 across and from −300 to 300 up. */
  readonly backdrop?: Program | Drawing;
}

export interface RecordedTheme extends Theme {
  readonly tokens: readonly RecordedToken[];
  readonly backdrop?: Drawing;
}

/** The side of a token, and of a cell. */
export const SQUARE = 100;
export const BOARD = { width: COLUMNS.length * SQUARE, height: ROWS * SQUARE };

/** What a token may do in a game. */
export const ACTS = ['land', 'win'] as const;
export type Act = (typeof ACTS)[number];

/** In seconds. */
export const LONGEST_ACT = 3;

/**
 * Gives back the theme as it is. It is there so that an editor knows what each `t` is.
 *
 * @example
 * export default defineTheme({ title: 'Weather', tokens: [sun, rain, snow, wind] });
 */
export function defineTheme<Own extends Theme>(theme: Own): Own {
  return theme;
}
