// Runs a theme's programs, and keeps what they draw.
import { limitDuration } from '../drawing/frame.ts';
import { sceneOf } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { draw } from '../turtle/draw.ts';
import type { Program } from '../turtle/turtle.ts';
import {
  ACTS,
  type Act,
  BOARD,
  LONGEST_ACT,
  type RecordedTheme,
  type RecordedToken,
  SQUARE,
  type Theme,
  type Token,
} from './theme.ts';
import { themeFaults, tokenFault } from './theme-faults.ts';

/**
 * One token by itself, 100 × 100.
 *
 * @example
 * toSVG(drawToken(reef.tokens[0]), { scale: 4 });
 */
export function drawToken(token: Token | RecordedToken): Drawing {
  const fault = tokenFault(token, 'A token');
  if (fault) throw new TurtleboardError('bad-theme', fault);
  return toDrawing('draw' in token ? token.draw : token.drawing, token, squareOf(token));
}

/** The `draw` whose picture each built-in `land` and `win` plays. */
const drawsOfActs = new WeakMap<object, Token['draw']>();

/** Stops a copy such as `{ ...token, draw: mine }` from playing the `land` and `win` of the old picture. */
export function tieActsToDraw(token: Token): void {
  for (const act of [token.land, token.win]) if (act) drawsOfActs.set(act, token.draw);
}

/** A token's `land` or `win`, unless that came with a picture which the token no longer has. */
export function actOf(token: Token | RecordedToken, act: Act): Program | Drawing | undefined {
  const given = token[act];
  const tiedTo = given && drawsOfActs.get(given);
  return tiedTo && tiedTo !== (token as Token).draw ? undefined : given;
}

/** A token's `land` or `win` as a drawing, at its own speed. */
export function drawAct(token: Token | RecordedToken, act: Act): Drawing | undefined {
  const given = actOf(token, act);
  return given ? toDrawing(given, token, squareOf(token)) : undefined;
}

export function drawBackdrop(theme: Theme): Drawing | undefined {
  return theme.backdrop ? toDrawing(theme.backdrop, theme, BOARD) : undefined;
}

/** Runs each of a theme's programs, once. */
export function recordTheme(theme: Theme): RecordedTheme {
  const [fault] = themeFaults(theme);
  if (fault) throw new TurtleboardError('bad-theme', fault.message);
  const tokens = theme.tokens.map((token) => {
    const drawing = drawToken(token);
    const [land, win] = ACTS.map((act) => drawAct(token, act)).map((act) => act && limitDuration(act, LONGEST_ACT));
    return { name: token.name, drawing, land, win };
  });
  return { title: theme.title, tokens, backdrop: drawBackdrop(theme) };
}

/** The theme with no `land` or `win`, which a still picture need not wait to record. */
export function withoutActs(theme: Theme): Theme {
  return { ...theme, tokens: theme.tokens.map((token) => ({ name: token.name, drawing: drawToken(token) })) };
}

function squareOf({ name }: Token | RecordedToken): { width: number; height: number; title: string } {
  return { width: SQUARE, height: SQUARE, title: name };
}

/** A program runs as a method of its `owner`. A drawing of another size is centered, and cut to fit. */
function toDrawing(given: Program | Drawing, owner: object, sheet: { width: number; height: number }): Drawing {
  if (typeof given === 'function') return draw((t) => given.call(owner, t), sheet);
  const { width, height } = sceneOf(given, 'drawToken');
  return width === sheet.width && height === sheet.height ? given : draw((t) => t.place(given, { play: true }), sheet);
}
