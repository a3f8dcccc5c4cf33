import { hurried } from '../drawing/hurry.ts';
import { sceneOf } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { draw } from '../turtle/draw.ts';
import type { Program, Turtle } from '../turtle/turtle.ts';
import { COLUMNS, ROWS } from './rules.ts';
import { themeFaults, tokenFault } from './theme-faults.ts';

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
type Act = (typeof ACTS)[number];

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

/**
 * One token by itself, 100 × 100.
 *
 * @example
 * toSVG(drawToken(reef.tokens[0]), { scale: 4 });
 */
export function drawToken(token: Token | RecordedToken): Drawing {
  const fault = tokenFault(token, 'A token');
  if (fault) throw new TurtleboardError('bad-theme', fault);
  return recorded('draw' in token ? token.draw : token.drawing, token, sheetOf(token));
}

/** The `draw` whose picture each built-in `land` and `win` plays. */
const drawsOfActs = new WeakMap<object, Token['draw']>();

/** Keeps a token's acts to its own picture: a copy such as `{ ...token, draw: mine }` holds them, but plays neither. */
export function tieActsToDraw(token: Token): void {
  for (const act of [token.land, token.win]) if (act) drawsOfActs.set(act, token.draw);
}

/** A token's `land` or `win`, unless that came with a picture which the token no longer has. */
export function actOf(token: Token | RecordedToken, act: Act): Program | Drawing | undefined {
  const given = token[act];
  const tiedTo = given && drawsOfActs.get(given);
  return tiedTo && tiedTo !== (token as Token).draw ? undefined : given;
}

/** That act, at the pace that it was given. */
export function drawAct(token: Token | RecordedToken, act: Act): Drawing | undefined {
  const given = actOf(token, act);
  return given ? recorded(given, token, sheetOf(token)) : undefined;
}

export function drawBackdrop(theme: Theme): Drawing | undefined {
  return theme.backdrop ? recorded(theme.backdrop, theme, BOARD) : undefined;
}

/** Runs each of a theme's programs, once. */
export function recordTheme(theme: Theme): RecordedTheme {
  const [fault] = themeFaults(theme);
  if (fault) throw new TurtleboardError('bad-theme', fault.message);
  const tokens = theme.tokens.map((token) => {
    const drawing = drawToken(token);
    const [land, win] = ACTS.map((act) => drawAct(token, act)).map((act) => act && hurried(act, LONGEST_ACT));
    return { name: token.name, drawing, land, win };
  });
  return { title: theme.title, tokens, backdrop: drawBackdrop(theme) };
}

/** The theme with no `land` or `win`, which a still picture need not wait to record. */
export function lifeless(theme: Theme): Theme {
  return { ...theme, tokens: theme.tokens.map((token) => ({ name: token.name, drawing: drawToken(token) })) };
}

function sheetOf({ name }: Token | RecordedToken): { width: number; height: number; title: string } {
  return { width: SQUARE, height: SQUARE, title: name };
}

/** A program runs as a method of its `owner`. A drawing of another size is centered, and cut to fit. */
function recorded(given: Program | Drawing, owner: object, sheet: { width: number; height: number }): Drawing {
  if (typeof given === 'function') return draw((t) => given.call(owner, t), sheet);
  const { width, height } = sceneOf(given, 'drawToken');
  return width === sheet.width && height === sheet.height ? given : draw((t) => t.place(given, { play: true }), sheet);
}
