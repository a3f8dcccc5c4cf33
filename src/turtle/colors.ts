import { type Color, spellColor } from '../drawing/color.ts';
import { type Flat, flatOf, isGradient, isSamePaint, type Paint, type Stop, spellingOf } from '../drawing/paint.ts';
import { checkOptions, describe, TurtleboardError } from '../error.ts';
import * as check from './arguments.ts';
import type { Recorder } from './recorder.ts';

/**
 * Colors that blend along a line, or outward from a center. It serves wherever a color does. `stops` says where each
 * color lies, from 0 to 1; without it they are spread evenly.
 *
 * @example
 * const sky: Gradient = { from: [0, 50], to: [0, -50], colors: ['navy', 'orchid', 'gold'], stops: [0, 0.7, 1] };
 * const glow: Gradient = { center: [0, 0], radius: 30, colors: ['white', 'transparent'] };
 */
export type Gradient = { colors: readonly Color[]; stops?: readonly number[] } & (
  | { from: readonly number[]; to: readonly number[] }
  | { center: readonly number[]; radius: number }
);

const MOST_COLORS = 256;

let lastStops: Stop[] = [];

export function isGradientColor(color: unknown): color is Gradient {
  return typeof color === 'object' && color !== null && !Array.isArray(color);
}

/** Checks a color or a gradient. A gradient's points stay in the frame that they were given in. */
export function toPaint(color: Color | Gradient, call: string, recorder: Recorder): Paint {
  function toFlat(plain: Color): Flat {
    const flat = flatOf(spellColor(plain, call));
    if (typeof plain !== 'string') noteScale(plain, call, recorder);
    return flat;
  }
  if (!isGradientColor(color)) return toFlat(color);

  const refusal = (needs: string): TurtleboardError =>
    new TurtleboardError('bad-color', `${call}()'s gradient needs ${needs}.`);
  const isRadial = 'center' in color || 'radius' in color;
  if (!isRadial && !('from' in color || 'to' in color))
    throw refusal('{ from, to, colors } or { center, radius, colors }');
  checkOptions(call, color, [...(isRadial ? ['center', 'radius'] : ['from', 'to']), 'colors', 'stops']);
  const { colors, stops: given } = color;
  if (!Array.isArray(colors) || colors.length < 2 || colors.length > MOST_COLORS) {
    throw refusal(`a list of 2 to 256 colors, as in colors: ['navy', 'gold'], but got ${describe(colors)}`);
  }
  if (given !== undefined && (!Array.isArray(given) || given.length !== colors.length)) {
    throw refusal(`a stop for each of its ${colors.length} colors, but got ${describe(given)}`);
  }
  const fresh = Array.from(colors, (plain, i) => {
    const at = given ? check.numberFrom(0, 1, call, given[i], 'stops') : i / (colors.length - 1);
    if (given && at < given[i - 1])
      throw refusal(`its stops in order from 0 to 1, but ${at} comes after ${given[i - 1]}`);
    return { at, paint: toFlat(plain) };
  });
  // A loop that gives one gradient to many dots keeps one list of its colors.
  const isAsLast = ({ at, paint }: Stop, i: number): boolean =>
    at === lastStops[i].at && isSamePaint(paint, lastStops[i].paint);
  if (fresh.length !== lastStops.length || !fresh.every(isAsLast)) lastStops = fresh;
  const stops = lastStops;
  if (isRadial) {
    const [center, radius] = [check.pair(call, color.center, 'center'), check.positive(call, color.radius, 'radius')];
    return { kind: 'radial', center, radius, stops };
  }
  const [from, to] = [check.pair(call, color.from, '"from"'), check.pair(call, color.to, '"to"')];
  if (from[0] === to[0] && from[1] === to[1]) throw refusal('two different points for "from" and "to"');
  return { kind: 'linear', from, to, stops };
}

/**
 * One color between 0 and 1 may be a dark step in a fade, so Python's scale is refused only at the finish, if every
 * color was like that. The error is made now, so that its stack names this line.
 */
function noteScale(levels: Exclude<Color, string>, call: string, recorder: Recorder): void {
  const highest = Math.max(...levels);
  if (highest > 1) recorder.scaleFault = false;
  if (highest === 0 || recorder.scaleFault !== undefined) return;
  const [given, bright] = [levels, levels.map((level) => Math.round(level * 255))].map((list) => list.join(', '));
  const advice = `If you meant Python's scale of 0 to 1, write [${bright}]. For the dark color, write '${spellColor(levels, call)}'.`;
  const message = `${call}() takes red, green and blue from 0 to 255, so [${given}] is nearly black. ${advice}`;
  recorder.scaleFault = new TurtleboardError('bad-color', message);
}

/** A paint in the form that the turtle's calls take. */
export function toColor(paint: Paint): string | Gradient {
  if (!isGradient(paint)) return spellingOf(paint);
  const { kind: _, stops, ...points } = structuredClone(paint);
  return { ...points, colors: stops.map(({ paint }) => spellingOf(paint)), stops: stops.map(({ at }) => at) };
}
