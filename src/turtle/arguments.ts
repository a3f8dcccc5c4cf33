import type { Point } from '../drawing/matrix.ts';
import { LARGEST_NUMBER, MOST_SEGMENTS } from '../drawing/scene.ts';
import { describe, TurtleboardError } from '../error.ts';

export { checkFlag as flag, checkText as text } from '../error.ts';

export function badArgument(message: string): TurtleboardError {
  return new TurtleboardError('bad-argument', message);
}

export function tooFar(what: string): TurtleboardError {
  return new TurtleboardError('too-large', `${what} more than 1e9 (1,000,000,000), which is the limit.`);
}

/** `what` names the argument, where a call has several. */
export function number(call: string, value: unknown, what?: string): number {
  if (typeof value === 'number' && Math.abs(value) <= LARGEST_NUMBER) return value + 0;
  const needs = `${call}() needs a number${what ? ` for its ${what}` : ''}`;
  if (Number.isNaN(value)) {
    throw badArgument(`${needs}, but got NaN ("not a number"). Look for a sum with a missing value, or 0 / 0.`);
  }
  if (typeof value === 'number') {
    throw new TurtleboardError('too-large', `${needs} that is at most 1e9 (1,000,000,000) in size, but got ${value}.`);
  }
  const isQuoted = typeof value === 'string' && /^-?\d{1,10}(\.\d+)?$/.test(value);
  const advice = isQuoted ? ` Leave out the quotes: ${what ? value : `${call}(${value})`}.` : '';
  throw badArgument(`${needs}, but got ${describe(value)}.${advice}`);
}

export function numberFrom(least: number, most: number, call: string, value: unknown, what: string): number {
  const checked = number(call, value, what);
  if (checked >= least && checked <= most) return checked;
  const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
  throw badArgument(`${call}() needs its ${what} to be ${range}, but got ${checked}.`);
}

export function length(call: string, value: unknown, what: string): number {
  return numberFrom(0, Infinity, call, value, what);
}

export function positive(call: string, value: unknown, what: string): number {
  const checked = number(call, value, what);
  if (checked > 0) return checked;
  throw badArgument(`${call}() needs its ${what} to be more than 0, but got ${checked}.`);
}

export function count(call: string, value: unknown, what: string, least: number): number {
  const checked = numberFrom(least, Infinity, call, value, what);
  if (checked > MOST_SEGMENTS) {
    const message = `${call}() was given ${checked} ${what}, but a drawing holds at most 2,000,000 segments.`;
    throw new TurtleboardError('too-many-segments', message);
  }
  if (Number.isInteger(checked)) return checked;
  throw badArgument(`${call}() needs a whole number of ${what}, but got ${checked}.`);
}

/** Takes `x, y` or `[x, y]`, as CPython does. */
export function point(call: string, x: unknown, y: unknown): Point {
  return Array.isArray(x) && y === undefined ? pair(call, x, 'point') : [number(call, x, 'x'), number(call, y, 'y')];
}

export function pair(call: string, value: unknown, what: string, form = '[x, y]'): Point {
  if (Array.isArray(value) && value.length === 2) return [number(call, value[0], what), number(call, value[1], what)];
  throw badArgument(`${call}() needs its ${what} as ${form}, in square brackets, but got ${describe(value)}.`);
}

/** Calls a user's function, which must have done all its drawing by the time it returns. */
export function run(call: string, program: unknown, ...args: unknown[]): void {
  if (typeof program !== 'function') {
    const advice = 'Hand over the function without calling it, as in (t) => t.circle(20).';
    throw badArgument(`${call}() needs a function, but got ${describe(program)}. ${advice}`);
  }
  const result = program(...args);
  if (typeof result?.then !== 'function') return;
  // The rest of it fails when it wakes, and the error below already says why.
  result.then(undefined, () => {});
  const advice = 'Leave out async and await; to pause the animation, use wait(seconds).';
  throw new TurtleboardError('async-program', `${call}() cannot take an async function. ${advice}`);
}
